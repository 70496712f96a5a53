"""Phones and the big screen do anything, in a seeded order. JUSTE_MOT_SOAK=20 runs it longer.

Three things must hold: a word that a phone showed as given is on the sheet, or that phone was told
why not; nothing secret reaches another phone or the screen; every phone shows what the table holds.
"""

import json
import os
import re
from collections import Counter
from dataclasses import dataclass
from random import Random

import pytest

from juste_mot_qt.play import events
from juste_mot_qt.play.steps import Step
from juste_mot_qt.rules.categories import CATEGORIES, Classic, Scoring
from juste_mot_qt.rules.moves import Left, Returned
from juste_mot_qt.rules.setup import Way
from juste_mot_qt.ui.app.smoke_test.phone_driver import PhoneDriver, wait_until
from juste_mot_qt.words.folding import fold, letters_of
from juste_mot_qt.words.solver import solve
from juste_mot_qt.words.vocabulary import TableVocabulary
from tests.languages import FRENCH
from tests.rules.playing import CHALET
from tests.ui import listening
from tests.ui.phones.evening import flags

SOAK = int(os.environ.get("JUSTE_MOT_SOAK", "1"))
STEPS = 300
NAMES = ("Léa", "Tom", "Mamie")
UNSEATED = ("to the keyboard", "plays on another phone")


@dataclass(eq=False)
class Hand:
    """Somebody with a phone. ``promise`` is the last word that it showed as given, and where."""

    phone: PhoneDriver
    online: bool = True
    promise: tuple | None = None


class Evening:
    def __init__(self, family, evening, chance, rules):
        self.family, self.evening, self.chance = family, evening, chance
        settings = {"answers": "phones", "hourglass_seconds": 30, "flags": flags(None)} | rules
        self.hands = list(map(Hand, evening.sit(*NAMES, without=["Mamie"], **settings)))
        plays = solve(CHALET, TableVocabulary(FRENCH), Scoring())
        long = sorted({each.letters for each in (*plays[Classic.SIX], *plays[Classic.LONG])})
        # Each is used once, so that whoever shows it can only have had it from its author.
        self.words = chance.sample(long, len(long))
        self.secrets, self.met = {}, Counter()

    @property
    def game(self):
        return self.family.game

    @property
    def hosting(self):
        return self.family.window.phones.hosting and self.evening.hosting

    def step(self):
        weights = {
            self.give: 14, self.tap: 4, self.press_a_button: 4, self.go_offline: 1, self.reload: 6,
            self.change_hands: 3, self.answer_a_request: 3, self.go_on: 7, self.wait: 2,
            self.undo: 2.5, self.redo: 1.5, self.pause: 0.5, self.rename: 0.7, self.come_or_go: 0.7,
            self.take_a_seat: 0.7, self.type: 1.5, self.change_way: 0.4, self.restart: 0.4,
        }  # fmt: skip
        self.chance.choices(list(weights), weights.values())[0]()
        self.family.wait(0.5)
        self.family.window.panels.close_all()
        self.family.wait(0.5)
        self.check()

    def seat_of(self, hand):
        turn = hand.phone.view.get("turn")
        return int(turn.split("/")[1]) if turn else None

    def some_hand(self, having):
        able = [each for each in self.hands if each.online and each.phone.view.get(having)]
        return self.chance.choice(able) if able else None

    def new_word(self, author, seat):
        word = self.words.pop()
        self.secrets[word] = author, seat
        return word

    def tap(self):
        if hand := self.some_hand("writable"):
            hand.phone.do("write", taps=hand.phone.taps(self.new_word(hand, self.seat_of(hand))))

    def give(self):
        if hand := self.some_hand("writable"):
            seat = self.seat_of(hand)
            word, free = self.new_word(hand, seat), self.game.sheet(seat).open_categories
            category = Classic.SIX if len(word) == 6 else Classic.LONG
            # Where the word's own category is used, the table is asked to take it as an animal.
            category = next((each for each in (category, *CATEGORIES[4:6]) if each in free), None)
            self.own_act(
                hand, lambda: hand.phone.give(word * bool(category), (category or free[0]).value)
            )
            if any(each["do"] == "appeal" for each in hand.phone.view["actions"]):
                self.own_act(hand, lambda: hand.phone.do("appeal"))

    def press_a_button(self):
        if hand := self.some_hand("actions"):
            view = hand.phone.view
            offered = [*view["actions"] * 4, *view.get("own_actions", ())]
            verb = self.chance.choice(offered)["do"]
            self.met[verb] += 1
            hand.phone.do(verb)
            if verb == "release":
                hand.promise = None

    def own_act(self, hand, act):
        """A phone that replaces its own word needs no telling."""
        before = self.written(hand.promise)
        act()
        if self.written(hand.promise) != before:
            hand.promise = None

    def go_offline(self):
        if hand := self.some_hand("language"):
            self.evening.lock(hand.phone)
            hand.online = False

    def reload(self):
        hand = self.chance.choice([each for each in self.hands if not each.online] or self.hands)
        if self.hosting:
            hand.phone.hang_up()
            hand.phone, hand.online = self.evening.unlock(hand.phone), True

    def change_hands(self):
        if self.hosting and not self.some_hand("names") and len(self.hands) < 5:
            self.hands.append(Hand(self.evening.scan()))
        if hand := self.some_hand("names"):
            hand.phone.do("take", name=self.chance.choice(hand.phone.view["names"])["name"])
            self.family.wait(0)
            if self.chance.random() < 0.7:
                self.answer_a_request()

    def answer_a_request(self):
        if self.hosting and (requests := self.hosting.room.requests):
            bar, yes = self.family.window.phones.requests, self.chance.random() < 0.8
            self.family.click(bar.yes if yes else bar.no)
            self.met["request"] += 1
            # The table has vouched for whoever holds that phone.
            seat = self.game.players.index(requests[0][1])
            self.secrets = {w: at for w, at in self.secrets.items() if not (yes and at[1] == seat)}

    def go_on(self):
        family, step = self.family, self.family.step
        if step is Step.DISPUTE:
            family.click(
                self.chance.choice((family.page.dispute.accept, family.page.dispute.refuse))
            )
        elif (step.takes_answers and not self.game.waiting) or step is Step.DECLARE:
            self.type()
            family.press("Ctrl+Return")
        elif step.takes_answers:
            (self.give if self.chance.random() < 0.7 else self.type)()
        else:
            family.controller.advance()

    def wait(self):
        self.family.clock.advance(self.chance.choice((3, 12, 35)), step=1)

    def undo(self):
        self.family.undo()

    def redo(self):
        self.family.press("Ctrl+Y")

    def pause(self):
        self.family.press("Pause")

    def rename(self):
        name = f"Name {self.chance.randrange(10**6)}"
        if self.chance.random() < 0.5 and (hand := self.some_hand("name")):
            hand.phone.do("rename", name=name)
        else:
            self.family.controller.send(events.Rename(self.chance.choice(self.game.people), name))

    def come_or_go(self):
        seat = self.chance.randrange(len(self.game.players))
        if seat in self.game.seating.away:
            self.family.controller.send(events.Reseat(Returned(seat)))
        elif len(self.game.people) > 1:
            self.family.controller.send(events.Reseat(Left(seat)))

    def take_a_seat(self):
        self.family.page.take_seat(self.chance.choice(self.game.people))
        if self.family.page.note_area.overrule.isVisible():
            self.family.wait(0)
            self.family.click(self.family.page.note_area.overrule)
            self.met["take over"] += 1
        self.family.controller.peek(True)
        self.check_secrets()
        self.family.controller.peek(False)

    def type(self):
        family = self.family
        if family.step is Step.SEARCH and self.game.rules.way is Way.PAPER:
            family.end_search()
        seats = family.controller.view.seats
        if free := [seat for seat in self.game.waiting if seats[seat].obstacle is None]:
            seat, send = self.chance.choice(free), family.controller.send
            categories = self.game.sheet(seat).open_categories
            send(events.TakeKeyboard(seat))
            send(events.Type(seat, self.new_word(None, seat)))
            if Classic.LONG in categories:
                send(events.Choose(seat, Classic.LONG))
            if seat in self.game.waiting and family.step.takes_answers:
                send(events.NoWord(seat))
                send(events.Choose(seat, categories[0]))
            send(events.LeaveKeyboard())

    def change_way(self):
        phones = self.family.services.settings_in_force(self.game).answers == "phones"
        way = self.chance.choice(("paper", "keyboard")) if phones else "phones"
        self.family.services.change_settings(answers=way)
        self.family.wait(0)
        if not phones:
            return
        self.met["change way"] += 1
        for _ in range(8):
            self.go_on()
            self.family.wait(1)
            self.check()
        self.family.services.change_settings(answers="phones")

    def restart(self):
        if self.family.controller.evening.stored:
            self.family.launch(flags=flags(None), answers="phones")
            self.family.click(self.family.page.resume)
            self.met["restart"] += 1

    def written(self, promise):
        """What the sheet has in the place of a promise."""
        if promise is None:
            return None
        game_id, seat, index = promise[:3]
        games = (
            each.history.game for each in self.family.secrets.evening.games if each.id == game_id
        )
        entry = next(games).sheets[seat].at(index)
        return entry and (entry.category.value, entry.letters)

    def check(self):
        for hand in self.hands:
            hand.online &= not hand.phone.closed
            if not self.hosting:
                # The page says that the game is not using phones.
                hand.online, hand.promise = False, None
            if hand.online:
                self.wait_for_news(hand)
                self.check_promise(hand)
                self.check_view(hand)
        self.check_secrets()

    def wait_for_news(self, hand):
        room, guest = self.hosting.room, self.evening.guest(hand.phone)
        # The page counts the last seconds by itself.
        wanted = room.view(guest) | {"urgent": None}
        wait_until(lambda: hand.phone.view | {"urgent": None} == wanted, "a phone is left behind")

    def check_promise(self, hand):
        view, heard = hand.phone.view, hand.phone.received.decode()
        hand.phone.received = b""
        if any(each in heard for each in UNSEATED):
            hand.promise = None
        elif hand.promise and self.written(hand.promise) != hand.promise[3:]:
            assert f"Round {hand.promise[2] + 1}: " in heard, hand.promise
            self.met["told"] += 1
            hand.promise = None
        for row in view.get("rows", ()):
            if row["state"] == "given":
                where = view["turn"].split("/")[0], self.seat_of(hand), self.game.round_index
                hand.promise = *where, row["category"], letters_of(view["given_word"][2:])
                self.met["given"] += 1

    def check_view(self, hand):
        if (seat := self.seat_of(hand)) is None:
            return
        view, game, table = hand.phone.view, self.game, self.family.secrets
        given = game.pending(seat) if game.rules.way is Way.PHONES else None
        assert (view["name"], table.phones[seat]) == (game.players[seat].name, True)
        assert table.animation or letters_of(view["given_word"][2:]) == (
            given.letters if given else ""
        )
        counting = table.animation and table.animation.awaits(seat)
        sheet = game.sheet(seat).after(game.round_index) if counting else game.sheet(seat)
        assert int(view["total"].split()[0]) == sheet.total
        filled = {row["category"] for row in view["rows"] if row["state"] == "filled"}
        assert filled == {each.category.value for each in sheet.entries}
        if view["answering"] and not table.answers.draft(seat).no_word:
            assert self.tapped(view) == letters_of(table.answers.draft(seat).text)

    def tapped(self, view):
        return "".join(view["tiles"][place]["letter"] for place in view.get("taps", ()))

    def check_secrets(self):
        game = self.game
        public = {e.letters for seat in range(len(game.sheets)) for e in game.sheet(seat).entries}
        # The variant's words are laid on the table once they are all final.
        if not game.answering:
            public |= {entry.letters for _, entry in game.round_entries}
        # The round's best word comes from the dictionary, whoever else has thought of it.
        if (news := self.family.controller.view.news) and news.best:
            public.add(letters_of(news.best.word))
        if game.answering and game.rules.way is not Way.PHONES:
            self.secrets = {}
        self.secrets = {word: at for word, at in self.secrets.items() if word not in public}

        def words_in(text):
            return set(re.findall("[A-Z]+", fold(text))) & set(self.secrets)

        on_screen = words_in(" ".join(listening.in_window(self.family.window)))
        assert {word for word in on_screen if self.secrets[word][0]} == set()
        for hand in self.hands:
            view = hand.phone.view
            shown = words_in(f"{json.dumps(view, ensure_ascii=False)} {self.tapped(view)}")
            assert all(self.secrets[word][0] is hand for word in shown), shown


@pytest.mark.parametrize("run", range(SOAK))
@pytest.mark.parametrize("rules", ["standard", "variant", "strict"])
def test_no_word_is_lost_in_silence_or_given_away(family, evening, rules, run):
    chosen = {"variant": rules == "variant", "strict": rules == "strict"}
    machine = Evening(family, evening, Random(f"{rules} {run}"), chosen)
    for _ in range(STEPS):
        machine.step()
    assert machine.met["given"] and machine.met["request"]
