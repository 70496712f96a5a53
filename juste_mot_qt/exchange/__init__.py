"""What crosses the door: backups, word lists, dice files, CSV and challenge codes."""
