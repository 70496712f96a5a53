"""Entering and correcting the throws of a table that plays with its own dice."""
