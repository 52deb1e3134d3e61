"""An experiment laid out as the points of a sweep, and their names."""
