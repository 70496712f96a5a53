"""Builds the word lists of ``resources/words/fr`` from pinned sources and plain-text lists."""
