"""Ants that build whole tours: their colony, their walk, and what they leave for the window."""
