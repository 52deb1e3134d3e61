"""Tuning real things: few, dear and noisy trials of up to six parameters."""
