"""Everything that draws. The window is a client of the models."""
