"""The fixed set of files that a phone may fetch, and which requests are let through."""

import json
from http import HTTPStatus
from typing import NamedTuple

import h11

from juste_mot_qt.network import Address
from juste_mot_qt.shipped import RESOURCES
from juste_mot_qt.ui.phones.page_texts import page_texts

TALK_PATH = "/talk"
_TEXTS_PATH = "/texts.json"
_JSON = "application/json"
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


class Reply(NamedTuple):
    """The answer to a request."""

    status: HTTPStatus
    content_type: str
    body: bytes

    @classmethod
    def of_json(cls, content: object) -> "Reply":
        text = json.dumps(content, ensure_ascii=False)
        return cls(HTTPStatus.OK, _JSON, text.encode(errors="replace"))

    @classmethod
    def refusal(cls, status: HTTPStatus) -> "Reply":
        return cls(status, "text/plain", status.phrase.encode())

    @property
    def headers(self) -> list[tuple[str, str]]:
        return [
            ("Content-Type", self.content_type),
            ("Content-Length", str(len(self.body))),
            ("Content-Security-Policy", _POLICY),
            ("X-Content-Type-Options", "nosniff"),
            ("Cross-Origin-Resource-Policy", "same-origin"),
            ("Referrer-Policy", "same-origin"),
            ("Cache-Control", "no-cache"),
        ]


class Site:
    """The phones' page. Its files are read once, so a request never names one on the disk."""

    def __init__(self, address: Address) -> None:
        # A browser leaves the web's usual port out of both headers.
        self.host = address.host if address.port == 80 else str(address)
        self.origin = f"http://{self.host}"
        files = {f"/{path.name}": path for path in (RESOURCES / "phone").iterdir()}
        files |= {f"/emblems/{path.name}": path for path in (RESOURCES / "icons/emblems").iterdir()}
        files |= {"/": files.pop("/index.html"), "/icon.svg": RESOURCES / "icons/juste-mot.svg"}
        self._files = {
            name: Reply(HTTPStatus.OK, _TYPES[path.suffix], path.read_bytes())
            for name, path in files.items()
            if path.suffix in _TYPES
        }

    @property
    def paths(self) -> list[str]:
        return [*self._files, _TEXTS_PATH]

    def answer(self, request: h11.Request) -> Reply | None:
        """None for a message from the game's own page, which is for the room to answer.

        No page from elsewhere can send one: a browser names that page in ``Origin``, or its site in
        ``Host`` if its name leads to this computer, and asks leave before it sends JSON.
        """

        def header(name: bytes) -> list[str]:
            return [value.decode("latin-1") for key, value in request.headers if key == name]

        path = request.target.decode().partition("?")[0]
        talks, origins = path == TALK_PATH, header(b"origin")
        from_own_page = origins == [self.origin] or not (origins or talks)
        if not from_own_page or header(b"host") != [self.host]:
            return Reply.refusal(HTTPStatus.FORBIDDEN)
        if request.method != (b"POST" if talks else b"GET"):
            return Reply.refusal(HTTPStatus.METHOD_NOT_ALLOWED)
        if talks:
            is_json = header(b"content-type") == [_JSON]
            return None if is_json else Reply.refusal(HTTPStatus.UNSUPPORTED_MEDIA_TYPE)
        if path == _TEXTS_PATH:
            return Reply.of_json(page_texts())
        return self._files.get(path) or Reply.refusal(HTTPStatus.NOT_FOUND)
