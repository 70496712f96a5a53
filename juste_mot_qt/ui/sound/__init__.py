"""The game’s sounds."""
