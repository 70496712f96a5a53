"""Everything Qt. Internal."""
