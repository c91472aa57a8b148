"""The rules of the duel, written once and compiled. The referee, the screen and the search all run this copy.

Start at `turns`. Every rule takes the `Floor` and a `State`. One that lists moves appends them to `moves` from
index `count`, and returns the new count. One that carries a move out changes the state in place, and trusts
that the move was listed. Only `citadel` and the search import this package.
"""
