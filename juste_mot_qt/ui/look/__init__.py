"""Colours, type and icons, at the window’s scale."""
