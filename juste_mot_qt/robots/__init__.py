"""The robots, the exact strategy that the best of them follow, the hints and the coach."""
