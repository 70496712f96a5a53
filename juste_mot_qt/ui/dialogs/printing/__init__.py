"""Score sheets on paper: an evening’s or blank ones, for a printer or as PDF."""
