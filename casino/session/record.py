"""What the gateway keeps for each connection, from which a new game takes it over without a login."""

from attrs import frozen


@frozen
class Record:
    """An older release may have written it: add fields with defaults."""

    name: str = ""  # of the character, once logged in
    password: str = ""  # a digest of the hash that they logged in under
    wants: tuple[str, ...] = ()  # GMCP messages
    asking: str = ""  # the line that led to an open request for a password
    asked: tuple[str, float] | None = None  # a line that was met with "are you sure?", and when
