"""The rules of the game, with the standard library only. Internal."""
