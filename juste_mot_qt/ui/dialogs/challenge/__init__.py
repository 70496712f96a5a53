"""Sending a challenge, and taking one up."""
