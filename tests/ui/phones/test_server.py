"""What the server refuses: strangers, other sites, guesses, floods and nonsense."""

import json
import re
from random import Random

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from juste_mot_qt.network import Address
from juste_mot_qt.rules.categories import CATEGORIES
from juste_mot_qt.ui.app.smoke_test.phone_driver import Wire, exchange, fetch, wait_until
from juste_mot_qt.ui.phones import limits
from juste_mot_qt.ui.phones.messages import Verb, read_message
from juste_mot_qt.ui.phones.server import Server


def post(address, body=b'{"do": "hello", "tab": "1"}', **changes):
    """A message as the page sends it. A header that is None is left out."""
    headers = {"Host": address, "Origin": f"http://{address}", "Content-Type": "application/json"}
    headers |= {"Content-Length": len(body)} | changes
    lines = [f"{name}: {value}" for name, value in headers.items() if value is not None]
    return "\r\n".join(["POST /talk HTTP/1.1", *lines, "", ""]).encode() + body


@pytest.fixture
def lea(evening):
    """A phone in mid-round, which must come through whatever the test does to the server."""
    phone, _ = evening.search("Léa", "Tom")
    yield phone
    evening.family.wait(10)
    if phone.closed:
        phone = evening.unlock(phone)
    phone.give("CHAT", "animal")
    assert evening.family.game.pending(0).word == "chat"


def status(answer):
    return int(answer.split()[1]) if answer else None


def until_closed(*wires):
    wait_until(lambda: all(wire.closed for wire in wires), "a connection is still open")


def test_it_will_not_listen_on_an_address_that_is_not_private(qapp, monkeypatch):
    monkeypatch.setattr("juste_mot_qt.ui.phones.server.QTcpServer", None)
    for host in ("0.0.0.0", "203.0.113.8"):
        with pytest.raises(ValueError, match="not private"):
            Server(Address(host), qapp)


def test_the_page_is_small_whole_and_under_a_policy(evening, lea):
    paths = evening.hosting.server.site.paths
    answers = {path: fetch(evening.address, path) for path in paths}
    assert sum(map(len, answers.values())) < 150_000
    for answer in answers.values():
        assert status(answer) == 200
        assert b"Content-Security-Policy: default-src 'none'; script-src 'self';" in answer
    asked_for = rb'(?:src=|href=|from |fetch\()"(?:\./)?([^"#]+)"'
    linked = {f"/{name.decode()}" for name in re.findall(asked_for, b"".join(answers.values()))}
    assert linked == {"/talk", *(path for path in paths if "emblems/" not in path)} - {"/"}
    secrets = (evening.key, evening.hosting.room.guests.code, "Léa")
    assert not any(each.encode() in b"".join(answers.values()) for each in secrets)


def test_no_other_file_is_served(evening, lea):
    for path in ("/index.html", "/../pyproject.toml", "/%2e%2e/icons/book.svg", "//main.js", "*"):
        assert status(fetch(evening.address, path)) == 404


def test_another_host_or_origin_is_refused(evening, lea):
    own = evening.address
    for path, headers in (
        ("/", "Host: rebound.example\r\n"),
        ("/", f"Host: rebound.example:{own.port}\r\n"),
        ("/texts.json", f"Host: {own}\r\nOrigin: http://elsewhere.example\r\n"),
    ):
        assert status(exchange(own, f"GET {path} HTTP/1.1\r\n{headers}\r\n".encode())) == 403
    for headers in ("", f"Host: {own}\r\nHost: {own}\r\n"):
        assert exchange(own, f"GET / HTTP/1.1\r\n{headers}\r\n".encode()) == b""


def test_no_other_site_can_make_a_phones_request(evening, lea):
    own = evening.address
    body = json.dumps({"do": "no-word", "token": lea.token, "tab": "1", "number": 9}).encode()
    assert b"other-tab" in exchange(own, post(own, body))
    for changes, refusal in (
        ({"Origin": None}, 403),
        ({"Origin": "null"}, 403),
        ({"Origin": f"http://{own}.example"}, 403),
        ({"Host": "rebound.example", "Origin": "http://rebound.example"}, 403),
        ({"Host": "rebound.example"}, 403),
        ({"Content-Type": "text/plain"}, 415),
    ):
        assert status(exchange(own, post(own, body, **changes))) == refusal
    preflight = f"OPTIONS /talk HTTP/1.1\r\nHost: {own}\r\nOrigin: http://other.example\r\n\r\n"
    answer = exchange(own, preflight.encode())
    assert status(answer) == 403 and b"access-control" not in answer.lower()


def test_only_a_short_request_of_the_right_kind_is_answered(evening, lea):
    own = evening.address
    for request in (
        f"POST / HTTP/1.1\r\nHost: {own}\r\nContent-Length: 2\r\n\r\nhi",
        f"DELETE / HTTP/1.1\r\nHost: {own}\r\n\r\n",
        f"HEAD / HTTP/1.1\r\nHost: {own}\r\n\r\n",
        f"GET /talk HTTP/1.1\r\nHost: {own}\r\nOrigin: http://{own}\r\n\r\n",
        f"GET / HTTP/1.1\r\nHost: {own}\r\n" + f"Cookie: {'a' * 900}\r\n" * 10 + "\r\n",
        f"GET /{'a' * 100_000}",
    ):
        assert status(exchange(own, request.encode())) != 200


def test_a_try_at_https_is_turned_down_at_once(evening, lea):
    assert exchange(evening.address, b"\x16\x03\x01\x02\x00\x01") == b""


def test_guessing_the_code_is_stopped_but_the_qr_code_still_works(family, evening, lea):
    family.click(family.page.header.phones)
    code = family.panel.invitation.code.text().removeprefix("Code: ").replace(" ", "")
    assert evening.connect().join(code=code)
    farewells = []
    for step in range(1, limits.MOST_WRONG_CODES + 1):
        guesser = evening.connect()
        assert not guesser.join(code=f"{(int(code) + step) % 10**6:06}")
        farewells.append(guesser.farewell)
    assert farewells == ["wrong-code"] * (limits.MOST_WRONG_CODES - 1) + ["code-locked"]
    assert not evening.connect().join(code=code)
    assert "Too many wrong codes" in family.reads()
    assert evening.scan()
    family.click("New code")
    assert evening.connect().join(code=evening.hosting.room.guests.code)
    family.press("Escape", "Space")


def test_a_stranger_is_told_nothing_and_can_do_nothing(evening, lea):
    for first in ({"do": "hello"}, {"do": "hello", "token": "x"}, {"do": "take", "name": "Eve"}):
        stranger = evening.connect()
        stranger.send(first | {"number": 1})
        until_closed(stranger)
        assert (stranger.view, stranger.token) == ({}, "")


def test_a_long_message_is_refused_however_it_is_sent(evening, lea):
    own, body = evening.address, b" " * (limits.LONGEST_MESSAGE + 1)
    chunked = {"Content-Length": None, "Transfer-Encoding": "chunked"}
    assert status(exchange(own, post(own, body))) == 413
    assert status(exchange(own, post(own, b"1\r\n \r\n" * len(body), **chunked))) == 413
    assert status(exchange(own, post(own, b"\xff{"))) == 400


def test_requests_sent_without_waiting_for_answers_end_the_connection(evening, lea):
    own, other = evening.address, evening.scan()
    hello = post(own, json.dumps({"do": "hello", "tab": "1", "token": other.token}).encode())
    assert exchange(own, hello * 3).count(b"HTTP/1.1 200") == 1


@pytest.mark.parametrize(
    ("verb", "allowance"), [("write", limits.for_messages), ("no-word", limits.for_moves)]
)
def test_a_flood_of_messages_ends_the_connection(evening, lea, verb, allowance):
    before = lea.answered
    for _ in range(int(allowance().most) + 1):
        lea.do(verb)
    until_closed(lea)
    assert allowance().most / 4 < lea.answered - before <= allowance().most


def test_a_request_for_news_is_answered_in_time_even_with_none(family, evening, lea):
    wait_until(lambda: evening.hosting._switchboard._lines[evening.guest(lea)].listener, "deaf")
    lea.received = b""
    family.wait(limits.LONGEST_HOLD)
    evening.hosting.server.sweep()
    wait_until(lambda: lea.received, "the request is held for ever")


def test_connections_past_the_limit_are_cut_at_once_and_idle_ones_later(family, evening, lea):
    server = evening.hosting.server
    idle = []
    for _ in range(limits.MOST_FROM_ONE_ADDRESS - len(server.connections)):
        idle.append(Wire(evening.address))
        family.wait(0)
    wait_until(lambda: len(server.connections) == limits.MOST_FROM_ONE_ADDRESS, "too few")
    until_closed(Wire(evening.address))
    family.wait(limits.TO_INTRODUCE - 1)
    idle[0].write(b"GET / HTTP/1.1\r\n")
    server.sweep()
    assert len(server.connections) == limits.MOST_FROM_ONE_ADDRESS
    family.wait(2)
    server.sweep()
    until_closed(*idle)
    assert not lea.closed


def test_an_address_that_connects_too_often_has_to_wait(family, evening, lea):
    family.wait(1)
    most = int(limits.for_connections().most)
    assert {status(fetch(evening.address, "/none")) for _ in range(most)} == {404}
    until_closed(Wire(evening.address))
    family.wait(1)
    assert status(fetch(evening.address, "/none")) == 404


def test_a_silent_phone_is_dropped_and_shown_asleep(family, evening, lea, monkeypatch):
    monkeypatch.setattr(limits, "LONGEST_SILENCE", 8)
    family.wait(5)
    lea.catch_up()
    family.wait(5)
    evening.hosting.server.sweep()
    assert family.secrets.phones == {0: True, 1: False}
    monkeypatch.setattr(limits, "LONGEST_SILENCE", float("inf"))


def test_only_so_many_phones_are_in_at_once(evening, lea):
    others = [evening.scan() for _ in range(limits.MOST_PHONES - 2)]
    refused = evening.connect()
    assert (refused.join(evening.key), refused.farewell) == (False, "full")
    evening.lock(others[0])
    assert evening.scan()


ABOUT_ITSELF = (Verb.HELLO, Verb.LISTEN, Verb.RELEASE, Verb.LEAVE)
JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 14) | st.floats() | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=2), inner),
    max_leaves=4,
)
FIELDS = dict.fromkeys(
    ("number", "turn", "seen", "tab", "token", "key", "code", "name", "taps", "category"), JSON
)
MESSAGES = st.fixed_dictionaries(
    {"do": st.sampled_from([verb.value for verb in Verb]) | JSON, "tab": st.just("1")},
    optional={name: each for name, each in FIELDS.items() if name != "tab"},
)


@seed(1)
@settings(max_examples=300, deadline=None, database=None)
@given(st.binary() | (JSON | MESSAGES).map(json.dumps).map(str.encode))
def test_any_text_is_a_sound_message_or_a_value_error(text):
    try:
        message = read_message(text)
    except ValueError:
        return
    assert len(set(message.taps)) == len(message.taps)
    assert all(type(place) is int and 0 <= place < 12 for place in message.taps)
    assert (message.category is not None) == (message.verb is Verb.CHOOSE)


def test_mangled_bytes_raise_nothing_and_leave_the_game_alone(family, evening, lea):
    chance, own, before = Random(1), evening.address, family.game
    sound = post(own, b'{"do":"hello","tab":"1","code":"12345x"}')
    request = sound[: sound.index(b"{")]
    for _ in range(300):
        data = bytearray(sound)
        for _ in range(chance.randint(0, 3)):
            place = chance.randrange(chance.choice((0, len(request))), len(data))
            data[place : place + chance.randint(0, 2)] = chance.randbytes(chance.randint(1, 3))
        wire, cut = Wire(own), chance.choice((len(request), chance.randrange(len(data))))
        for part in (data[:cut], data[cut:]):
            wire.write(bytes(part))
            family.wait(0.03)
        wire.hang_up()
        assert b"view" not in wire.received
    assert family.game == before


def test_a_phone_that_sends_anything_at_any_time_plays_only_for_itself(family, evening):
    chance = Random(2)
    lea, tom = evening.search("Léa", "Tom", hourglass_seconds=10)
    verbs = [verb.value for verb in Verb if verb not in ABOUT_ITSELF]
    for _ in range(400):
        taps = chance.sample(range(12), chance.choice((0, 3, 4, 12)))
        lea.do(
            chance.choice(verbs), taps=taps, category=chance.choice(CATEGORIES).value, name="Tom"
        )
        assert not lea.closed
        family.wait(0.5)
        if chance.random() < 0.1:
            if disputes := family.game.disputes:
                assert disputes == [0]
                family.click(family.page.dispute.accept)
            elif family.game.revealed < 8:
                family.press(chance.choice(("Space", "Ctrl+Return", "Pause")))
    tom.catch_up()
    assert family.game.revealed > 2
    assert [entry.word for entry in family.game.sheet(1).entries] == [""] * family.game.revealed
