"""Which web pages may talk to this server."""

from urllib.parse import urlsplit

from casino.net.addresses import is_address


def names_no_other_site(host_header: str) -> bool:
    """Anyone can point a name at this machine (DNS rebinding), but not an address or localhost."""
    try:
        name = urlsplit(f"//{host_header}").hostname or ""
    except ValueError:
        return False
    return name == "localhost" or is_address(name)
