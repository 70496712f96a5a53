"""The program as a whole: its start, its window, its crashes and its end."""
