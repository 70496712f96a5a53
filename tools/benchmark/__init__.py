"""Measures speed and memory against their targets, side by side in one run."""
