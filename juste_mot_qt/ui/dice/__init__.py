"""The dice: their geometry, their throw, their picture and the rack."""
