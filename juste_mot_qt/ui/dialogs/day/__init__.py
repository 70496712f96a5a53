"""The game of the day: its calendar, and the text that shares a result."""
