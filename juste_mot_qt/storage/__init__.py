"""What the family keeps on disk. Internal."""
