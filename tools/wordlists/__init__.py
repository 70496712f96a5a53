"""Builds the word lists of ``resources/words`` from pinned sources and plain-text lists."""
