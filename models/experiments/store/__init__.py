"""Experiment files, finished runs and results folders."""
