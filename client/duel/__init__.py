"""The duel in a window: everything around the drawn hall.

Only `start`, `preparation`, `preferences`, `portraits` and `screens` may be imported before `when_ready` has
called back. The rest load the compiled rules.
"""
