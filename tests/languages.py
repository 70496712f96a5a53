"""The word languages as they ship."""

from juste_mot_qt.words.word_language import word_language

FRENCH, ENGLISH = word_language("fr"), word_language("en")
