"""/metrics and /health, for the operator's own machine."""

import asyncio

from aiohttp import web

from casino.gateway.origins import names_no_other_site
from casino.gateway.site import Ask
from casino.gateway.sockets import open_port
from casino.gateway.web.http import http_server

_PROMETHEUS_TEXT = "text/plain; version=0.0.4; charset=utf-8"


class MetricsListener:
    def __init__(self, server: asyncio.Server, http: web.Server) -> None:
        self.port: int = server.sockets[0].getsockname()[1]
        self._server = server
        self._http = http

    async def close(self) -> None:
        self._server.close()
        self._http.pre_shutdown()
        await self._http.shutdown(timeout=1)


async def serve_metrics(port: int, ask: Ask) -> MetricsListener:
    """Raises CannotListen."""

    async def answer(request: web.BaseRequest) -> web.Response:
        if not names_no_other_site(request.host):
            return web.Response(status=403, text="Ask for this page at 127.0.0.1 or localhost.\n")
        if request.path == "/metrics":
            page = await ask("metrics")
            return (
                web.Response(body=page, headers={"Content-Type": _PROMETHEUS_TEXT}) if page else _unhealthy()
            )
        if request.path == "/health":
            return web.Response(text="ok\n") if await ask("health") else _unhealthy()
        return web.Response(status=404, text="There are two pages here: /metrics and /health.\n")

    http = http_server(answer)
    (listening,) = open_port("127.0.0.1", port, "network.metrics_port")
    return MetricsListener(await asyncio.get_running_loop().create_server(http, sock=listening), http)


def _unhealthy() -> web.Response:
    return web.Response(status=503, text="unhealthy\n")
