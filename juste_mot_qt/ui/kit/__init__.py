"""The controls and containers that every screen is built from."""
