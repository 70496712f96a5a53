"""The settings: their defaults, and when a change takes effect."""

from juste_mot_qt.play.steps import Step
from juste_mot_qt.rules.categories import Classic
from juste_mot_qt.storage.household import Household
from juste_mot_qt.storage.settings import Settings
from juste_mot_qt.ui.look.colours import LOOKS
from juste_mot_qt.ui.look.theme import theme
from juste_mot_qt.ui.runtime.services import Flags
from tests.rules.playing import NOTHING


def type_seconds(family, text):
    family.click("Other")
    family.click(family.panel.controls["hourglass_seconds"].other)
    family.type(text)


def test_the_defaults_are_those_of_the_rules(family):
    family.launch(language="en")
    values = family.open_settings().controls.read()
    numbers = [
        values[name]
        for name in (
            *("hourglass_seconds", "declare_seconds", "upper_target", "upper_bonus"),
            *("animal_bonus", "city_bonus", "long_bonus", "colour_bonus"),
        )
    ]
    assert numbers == [60, 30, 50, 20, 3, 3, 2, 3]
    assert not values["variant"] and not values["strict"]


def test_cancel_keeps_nothing_and_restore_defaults_does_not_bring_back_the_guide(family):
    family.sit_at_loaded_dice("Léa", hourglass_seconds=90, strict=True, city_bonus=5)
    before = family.services.settings
    defaults = Settings(guide_seen=True)
    for answer, expected in [("Cancel", before), ("OK", defaults)]:
        family.open_settings("Play")
        family.click("Restore defaults")
        family.click(answer)
        assert Household(family.folders).settings == expected


def test_an_hourglass_typed_too_short_is_the_shortest(family):
    family.launch(language="en")
    family.open_settings()
    type_seconds(family, "3")
    family.press("Return")
    assert (family.panel, Household(family.folders).settings.hourglass_seconds) == (None, 10)


def test_the_clock_and_the_variant_change_at_the_next_throw_and_points_at_the_next_game(family):
    family.sit_at_loaded_dice("Léa")
    family.throw()
    family.press("Ctrl+,")
    assert "From the next throw." in family.reads() and "From the next game" in family.reads()
    type_seconds(family, "120")
    family.panel.controls["variant"].click()
    family.panel.controls["animal_bonus"].setValue(5)
    family.click("OK")
    family.click("Carry on")
    assert family.page.time_left.text() == "0:59"
    family.declare("", "3")
    family.throw()
    assert family.page.time_left.text() == "1:59"
    family.declare("", "4")
    assert family.step is Step.NUMBERS
    family.come_back()
    family.throw()
    family.play([*NOTHING[:2], "chat", *NOTHING[:3]])
    assert family.cell("animal", 0) == "27"
    family.press("Return")
    family.throw()
    family.declare("chat", "animal")
    assert family.step is Step.NUMBERS
    family.throw()
    assert family.cell("animal", 0) == "45"


def test_flags_hold_for_one_run_and_are_not_saved(family):
    family.sit_at_loaded_dice("Léa", flags=Flags(seed=1, timer=20, variant=True))
    family.open_settings()
    family.click("OK")
    family.throw()
    assert (family.page.time_left.text(), family.game.setup.rules.variant) == ("0:19", True)
    stored = Household(family.folders).settings
    assert (stored.hourglass_seconds, stored.variant) == (60, False)


def test_language_and_look_change_at_once_and_the_round_goes_on(family):
    family.sit("Léa", reduced_motion=True)
    family.throw()
    family.type("cha")
    family.press("Ctrl+,")
    family.panel.controls["language"].choose("fr")
    family.panel.controls["look"].choose("contrast")
    family.click("OK")
    assert theme.look is LOOKS["contrast"]
    assert family.page.form.chips[Classic.CITY].text() == "Ville"
    family.press("Return")
    assert family.page.time_left.text() == "0:59"
    family.declare("t", "animal")
    assert family.cell("animal", 0) == "27"


def test_a_change_of_language_keeps_the_names_being_typed(family):
    family.launch(language="en")
    family.type("Léa")
    family.press("Return")
    family.type("Tom")
    family.services.change_settings(language="fr")
    family.click("Jouer")
    assert [player.name for player in family.game.setup.players] == ["Léa", "Tom"]


def test_an_unnamed_seat_follows_a_change_of_language(family):
    family.launch(language="en")
    family.services.change_settings(language="fr")
    family.click("Jouer")
    assert family.game.setup.players[0].name == "Joueur 1"
