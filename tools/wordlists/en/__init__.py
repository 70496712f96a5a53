"""The recipe of the English lists."""
