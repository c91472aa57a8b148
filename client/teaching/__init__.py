"""The tutorial and the puzzles. Both are played on the duel's own scene, with a coach under the hall."""
