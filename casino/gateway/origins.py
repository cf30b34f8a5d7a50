"""Which web pages may talk to this server."""

from collections.abc import Iterable
from urllib.parse import urlsplit

from casino.config.addresses import is_address

_USUAL_PORTS = {"http": 80, "https": 443}


def _parts(origin: str) -> tuple[str, str, int] | None:
    try:
        url = urlsplit(origin)
        if url.scheme in _USUAL_PORTS and url.hostname:
            return url.scheme, url.hostname, url.port or _USUAL_PORTS[url.scheme]
    except ValueError:
        pass
    return None


def names_no_other_site(host_header: str) -> bool:
    """Anyone can point a name at this machine (DNS rebinding), but not an address or localhost."""
    parts = _parts(f"http://{host_header}")
    return parts is not None and (parts[1] == "localhost" or is_address(parts[1]))


class Origins:
    def __init__(self, listed: Iterable[str], scheme: str) -> None:
        self._scheme = scheme
        self._listed = set()
        for origin in listed:
            if (parts := _parts(origin)) is None:
                raise ValueError(f'"{origin}" is not an origin, such as "https://casino.example.org"')
            self._listed.add(parts)

    def allow(self, origin: str, host_header: str) -> bool:
        parts = _parts(origin)
        if parts in self._listed:
            return True
        own_page = parts is not None and parts == _parts(f"{self._scheme}://{host_header}")
        # Under HTTPS the certificate has already shown the browser that the name is ours.
        return own_page and (self._scheme == "https" or names_no_other_site(host_header))
