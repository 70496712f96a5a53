"""The rule book, and what opens from its foot."""

import pytest

from juste_mot_qt import __version__
from juste_mot_qt.ui.kit.shortcuts import Command


@pytest.mark.parametrize(("caption", "said"), [("Shortcuts", "Move about"), ("About", __version__)])
def test_the_shortcuts_and_the_credits_open_over_the_rules(family, caption, said):
    family.launch(language="en")
    family.window.commands.run(Command.RULES)
    rules = family.panel
    family.click(caption)
    assert said in family.reads()
    family.press("Esc")
    assert family.panel is rules
