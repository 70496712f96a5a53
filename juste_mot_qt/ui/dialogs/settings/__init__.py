"""The settings: first what a family changes, and the rest behind that."""
