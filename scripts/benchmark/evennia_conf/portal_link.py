"""Sets TCP_NODELAY at both ends of the link between portal and server, which otherwise stalls for 40 ms."""

from evennia.server.portal.amp import AMPMultiConnectionProtocol

_connection_made = AMPMultiConnectionProtocol.connectionMade


def _without_delay(protocol: AMPMultiConnectionProtocol) -> None:
    protocol.transport.setTcpNoDelay(True)
    _connection_made(protocol)


def start_plugin_services(service: object) -> None:
    AMPMultiConnectionProtocol.connectionMade = _without_delay
