"""The English definitions, from the Open English WordNet."""
