"""The dictionary: a word to look up, and the family’s own rulings."""

from juste_mot_qt.ui.dialogs.dictionary.panel import DictionaryPanel

__all__ = ["DictionaryPanel"]
