"""The web port: the browser page, its WebSocket, and what MUD clients download."""

import gzip
from functools import lru_cache
from pathlib import Path
from typing import cast

from aiohttp import web

from casino.config.addresses import is_address
from casino.gateway.site import Site
from casino.gateway.web.connection import WebConnection
from casino.gateway.web.http import http_server

# Not from `mimetypes`, which asks the machine, and some call a script plain text.
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".mpackage": "application/zip",
    ".wav": "audio/wav",
}

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "media-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'"
)
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
    "Server": "casino",
}


class Website:
    def __init__(self, site: Site) -> None:
        self._site = site
        self._http = http_server(self._answer)

    def accept(self) -> WebConnection:
        return WebConnection(self._site, self._http())

    async def _answer(self, request: web.BaseRequest) -> web.StreamResponse:
        if request.method not in ("GET", "HEAD"):
            return _refusal(405, "Only GET and HEAD are served here.", Allow="GET, HEAD")
        if request.path == "/ws":
            return await self._socket(request)
        if request.path.startswith("/downloads/"):
            if content := self._site.downloads.fetch(request.path):
                return _response(200, content, "application/zip", **{"Cache-Control": "no-store"})
            return _refusal(404, "That file is no longer kept. Ask for it again in the game.")
        settings = self._site.settings
        path = "/index.html" if request.path == "/" else request.path
        if path not in settings.page:
            return _refusal(404, "There is no such page. The casino is at /.")
        # A page whose socket would be refused could not say why, so it is said here.
        origin = f"{settings.web_scheme}://{request.host}"
        is_direct = (request.remote or "") not in settings.web_proxies
        if path == "/index.html" and is_direct and not settings.origins.allow(origin, request.host):
            return _unlisted(origin)
        return _file(path, settings.page[path], request.headers.get("Accept-Encoding", ""))

    async def _socket(self, request: web.BaseRequest) -> web.StreamResponse:
        origin = request.headers.get("Origin")  # browsers always send one; other programs need not
        if origin is not None and not self._site.settings.origins.allow(origin, request.host):
            return _unlisted(origin)
        if request.transport is None or not web.WebSocketResponse().can_prepare(request):
            return _refusal(400, "This address takes only a WebSocket. The casino is at /.")
        connection = cast(WebConnection, request.transport.get_protocol())
        return await connection.converse(request, self._visitor_address(connection.address, request))

    def _visitor_address(self, address: str, request: web.BaseRequest) -> str:
        """Each proxy appends whoever it heard from; anything to the left of a stranger may be made up."""
        hops = ",".join(request.headers.getall("X-Forwarded-For", ())).split(",")
        while address in self._site.settings.web_proxies and hops and is_address(hop := hops.pop().strip()):
            address = hop
        return address


_compressed = lru_cache(maxsize=256)(gzip.compress)


def _file(path: str, body: bytes, encodings: str) -> web.Response:
    kind, headers = _TYPES.get(Path(path).suffix, "application/octet-stream"), {"Vary": "Accept-Encoding"}
    if path.startswith("/lasting/"):  # its path changes whenever it does
        headers["Cache-Control"] = "max-age=31536000, immutable"
    if kind.startswith("text/") and "gzip" in map(str.strip, encodings.split(",")):
        body, headers["Content-Encoding"] = _compressed(body), "gzip"
    return _response(200, body, kind, **headers)


def _response(status: int, body: bytes, kind: str, **headers: str) -> web.Response:
    charset = "utf-8" if kind.startswith("text/") else None
    response = web.Response(
        status=status, body=body, content_type=kind, charset=charset, headers=_HEADERS | headers
    )
    response.force_close()  # one request a connection, so that unread replies cannot pile up
    return response


def _refusal(status: int, words: str, **headers: str) -> web.Response:
    return _response(status, words.encode(errors="replace") + b"\n", "text/plain", **headers)


def _unlisted(origin: str) -> web.Response:
    return _refusal(403, f'Pages at "{origin}" may connect only if network.web_origins lists that origin.')
