"""A game in progress: each seat’s answer, the clocks, pause and saving. It imports no Qt."""
