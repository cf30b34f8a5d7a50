"""aiohttp's server, set up for requests from strangers."""

import logging
from collections.abc import Awaitable, Callable

from aiohttp import web
from aiohttp.http import HttpProcessingError

REQUEST_SECONDS = 30.0


def _is_our_fault(record: logging.LogRecord) -> bool:
    return not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError))


# A malformed request gets its 400 and no traceback, or any scanner could fill the log.
_log = logging.getLogger(__name__)
_log.addFilter(_is_our_fault)


def http_server(answer: Callable[[web.BaseRequest], Awaitable[web.StreamResponse]]) -> web.Server:
    return web.Server(
        answer,
        logger=_log,
        access_log=None,
        auto_decompress=False,
        lingering_time=0,
        keepalive_timeout=REQUEST_SECONDS,
    )
