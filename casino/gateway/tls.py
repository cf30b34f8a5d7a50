"""Loads the certificate that the config names."""

import ssl
from pathlib import Path

from casino.config.schema import Network
from casino.gateway.sockets import CannotListen


def tls_context(network: Network) -> ssl.SSLContext | None:
    if network.tls_certificate is None:
        if any(each is not None for each in (network.tls_key, network.tls_port, network.proxy_tls_port)):
            raise CannotListen("TLS needs a certificate. Name a PEM file in network.tls_certificate.")
        return None
    for key, path in (("tls_certificate", network.tls_certificate), ("tls_key", network.tls_key)):
        try:
            if path is not None:
                Path(path).open("rb").close()
        except OSError as error:
            raise CannotListen(f"Cannot read {path}, named by network.{key}: {error.strerror}.") from error
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    try:
        # Without a password of some kind, OpenSSL would stop to ask for one.
        context.load_cert_chain(network.tls_certificate, network.tls_key, password="")
    except ssl.SSLError as error:
        raise CannotListen(
            f"Cannot use the certificate {network.tls_certificate}. network.tls_certificate must name a PEM "
            "certificate, and network.tls_key the PEM key that belongs to it, with no passphrase."
        ) from error
    return context
