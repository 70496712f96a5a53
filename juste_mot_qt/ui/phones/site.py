"""The fixed set of files that a phone may fetch, and the answer to each request for one."""

import json
from http import HTTPStatus

from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from juste_mot_qt.network import Address
from juste_mot_qt.shipped import RESOURCES
from juste_mot_qt.ui.phones.page_texts import page_texts

SOCKET_PATH = "/socket"
_TEXTS_PATH = "/texts.json"
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
}


class Site:
    """The phones' page. Its files are read once, so a request never names one on the disk."""

    def __init__(self, address: Address) -> None:
        # A browser leaves the web's usual port out of both headers.
        self.host = address.host if address.port == 80 else str(address)
        self.origin = f"http://{self.host}"
        self._files = {
            f"/{path.name}": (_TYPES[path.suffix], path.read_bytes())
            for path in (RESOURCES / "phone").iterdir()
            if path.suffix in _TYPES
        }
        self._files["/"] = self._files.pop("/index.html")
        self._files["/icon.svg"] = _TYPES[".svg"], (RESOURCES / "icons/juste-mot.svg").read_bytes()

    @property
    def paths(self) -> list[str]:
        return [*self._files, _TEXTS_PATH]

    def is_addressed_by(self, request: Request) -> bool:
        """False for a page from elsewhere, even one whose own name leads to this computer."""
        origins = request.headers.get_all("Origin")
        from_own_page = origins == [self.origin] or (not origins and request.path != SOCKET_PATH)
        return from_own_page and request.headers.get_all("Host") == [self.host]

    def answer(self, request: Request) -> Response:
        path = request.path.partition("?")[0]
        if not self.is_addressed_by(request):
            return self.refusal(HTTPStatus.FORBIDDEN)
        if request.method != "GET":
            return self.refusal(HTTPStatus.METHOD_NOT_ALLOWED)
        if path == _TEXTS_PATH:
            texts = json.dumps(page_texts(), ensure_ascii=False).encode()
            return self._response(HTTPStatus.OK, "application/json", texts)
        if path in self._files:
            return self._response(HTTPStatus.OK, *self._files[path])
        return self.refusal(HTTPStatus.NOT_FOUND)

    def refusal(self, status: HTTPStatus) -> Response:
        return self._response(status, "text/plain", status.phrase.encode())

    def _response(self, status: HTTPStatus, content_type: str, body: bytes) -> Response:
        policy = (
            "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
            # Before version 15.4, Safari's 'self' does not cover a WebSocket.
            f"connect-src 'self' ws://{self.host}; "
            "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
        )
        headers = {
            "Content-Type": content_type,
            "Content-Length": str(len(body)),
            "Content-Security-Policy": policy,
            "X-Content-Type-Options": "nosniff",
            "Cross-Origin-Resource-Policy": "same-origin",
            "Referrer-Policy": "same-origin",
            "Cache-Control": "no-cache",
            "Connection": "close",
        }
        return Response(status.value, status.phrase, Headers(headers), body)
