"""The Hall of Statues: draws the position and the events that it is given, and decides nothing."""
