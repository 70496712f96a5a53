"""Importing a word list: a file becomes a grid, and whatever is not certain is asked."""
