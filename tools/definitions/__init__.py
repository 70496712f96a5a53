"""Extracts short definitions from pinned dictionaries, at build time."""
