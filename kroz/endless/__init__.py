"""Makes up levels from chance: a layout is dug, and then furnished. Whether one can be won is the solver's to say."""
