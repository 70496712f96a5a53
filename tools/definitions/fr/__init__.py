"""The French definitions, from the Wiktionary."""
