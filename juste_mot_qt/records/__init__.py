"""The record book: figures worked out from the stored games."""
