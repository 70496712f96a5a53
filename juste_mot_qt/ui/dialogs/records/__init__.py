"""The record book’s screens: games, evenings, players, and the family’s files."""
