"""The compiled search. Start at `alphabeta`; `ai.searcher` drives it from Python."""
