"""How a person picks a move, and what they are told on the way."""
