"""The end of a game: everybody on the podium, the evening’s standings, and the race."""
