"""The controller and its clocks: all that runs a game and draws nothing."""
