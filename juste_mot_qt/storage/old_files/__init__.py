"""Reads what releases 1.0 and 1.1 stored as JSON files, in a folder or in a backup."""
