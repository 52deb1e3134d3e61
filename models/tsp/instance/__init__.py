"""A problem instance: its cities, its metric and its tours."""
