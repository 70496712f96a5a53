"""Renders every screen of the game, and the pictures that the docs use."""
