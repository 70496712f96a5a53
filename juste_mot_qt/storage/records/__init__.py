"""The record book: all that derives from the saved games."""
