"""The controls that choose how a round is played, wherever they are shown."""
