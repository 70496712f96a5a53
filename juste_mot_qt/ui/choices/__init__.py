"""The controls that choose who plays and how, wherever they are shown."""
