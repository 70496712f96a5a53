"""The recipe of the French lists."""
