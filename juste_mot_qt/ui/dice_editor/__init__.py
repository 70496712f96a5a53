"""The dice editor."""
