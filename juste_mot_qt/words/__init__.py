"""The word lists, the solver and the house dictionary. Internal."""
