"""Extracts short definitions from a pinned copy of the French Wiktionary, at build time."""
