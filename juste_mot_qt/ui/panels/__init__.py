"""The dialogs, which open as cards laid over the table."""
