"""The house dictionary’s screens."""
