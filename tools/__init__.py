"""Scripts that build and measure the game. They are not shipped."""
