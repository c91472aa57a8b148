"""What stands around the hall: the two sides' panels, the bar along the top, and their words."""
