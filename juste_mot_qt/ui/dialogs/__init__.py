"""The dialogs. A small one is a file here, and a large one has a folder."""
