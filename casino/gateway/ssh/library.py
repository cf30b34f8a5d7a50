"""asyncssh, set up to offer one shell and nothing else."""

import asyncio
import traceback
from collections.abc import Callable, Mapping
from typing import Any, Protocol, TypeAlias

from casino.link.ssh_keys import fingerprint

# Only those that are quick: the older Diffie-Hellman groups would hold up the loop.
_KEY_EXCHANGES = "mlkem768x25519-*,curve25519-*,ecdh-sha2-nistp256"
_MOST_KEYS_OFFERED = 32
# The most typing that can arrive at once.
_WINDOW_BYTES = 512


class Shell(Protocol):
    """What is told of one connection."""

    async def key_offered(self, user: str, key: str, *, signed: bool) -> bool:
        """Unsigned, whether to ask for a signature. Signed, whether that ends the authentication."""

    def opened(
        self, channel: Any, user: str, terminal: str | None, environment: Mapping[str, str]
    ) -> None: ...

    def resized(self, columns: int, rows: int) -> None: ...

    def typed(self, data: bytes) -> None: ...

    def pause_writing(self) -> None: ...

    def close(self) -> None: ...


# Makes the asyncssh connection for one shell.
Library: TypeAlias = Callable[[Shell], Any]


def _is_our_fault(error: Exception) -> bool:
    """asyncssh ends a connection as quietly for a shell's exception as for a client's nonsense."""
    modules = {frame.f_globals["__name__"] for frame, _ in traceback.walk_tb(error.__traceback__)}
    return any(module.startswith("casino.") for module in modules - {__name__})


def load(host_key: bytes) -> Library:
    """asyncssh takes 17 MiB and a tenth of a second, so this is run for the first caller, on a thread.

    The classes are here because a module of ours that was imported so late might be a newer release's.
    """
    import asyncssh

    class Session(asyncssh.SSHServerSession[bytes]):
        def __init__(self, shell: Shell) -> None:
            self._shell = shell

        def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
            self._channel = chan

        def shell_requested(self) -> bool:
            return True

        def session_started(self) -> None:
            channel = self._channel
            environment = {
                name.decode("latin-1"): value.decode("latin-1")
                for name, value in channel.get_environment_bytes().items()
            }
            user = channel.get_extra_info("username")
            self._shell.opened(channel, user, channel.get_terminal_type(), environment)

        def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
            self._shell.resized(width, height)

        def data_received(self, data: bytes, datatype: int | None) -> None:
            self._shell.typed(data)

        def pause_writing(self) -> None:
            self._shell.pause_writing()

        def eof_received(self) -> bool:
            self._shell.close()
            return True

        def connection_lost(self, exc: Exception | None) -> None:
            self._shell.close()

    class Server(asyncssh.SSHServer):
        """It lets everyone through to the game's own login. What it does not override, it refuses."""

        def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
            assert isinstance(conn, Connection)
            self._sessions = [Session(conn.shell)]

        def connection_lost(self, exc: Exception | None) -> None:
            if exc and _is_our_fault(exc):
                asyncio.get_running_loop().call_exception_handler({"message": "", "exception": exc})

        def public_key_auth_supported(self) -> bool:
            return True

        def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
            return True

        def kbdint_auth_supported(self) -> bool:
            return True

        def get_kbdint_challenge(self, username: str, lang: str, submethods: str) -> bool:
            """Clients try this after their keys, and it asks them nothing."""
            return True

        def session_requested(self) -> Any:
            return bool(self._sessions) and self._sessions.pop()

    class Connection(asyncssh.SSHServerConnection):
        def __init__(self, shell: Shell) -> None:
            super().__init__(asyncio.get_running_loop(), options)
            self.shell = shell

        def unsent_bytes(self) -> int:
            """What waits for a key exchange to end. A client could stall one until there were 128 MiB."""
            return self._deferred_bytes

        async def validate_public_key(
            self, username: str, alg: bytes, key_data: bytes, msg: bytes, signature: bytes
        ) -> bool:
            """Server's method of this name comes before the signature is checked, and this one after."""
            sound = await super().validate_public_key(username, alg, key_data, msg, signature)
            return sound and await self.shell.key_offered(username, fingerprint(key_data), signed=bool(msg))

    asyncssh.set_log_level("WARNING")
    options = asyncssh.SSHServerConnectionOptions(
        server_factory=Server,
        server_version="LostLuckCasino",
        server_host_keys=[asyncssh.import_private_key(host_key)],
        kex_algs=_KEY_EXCHANGES,
        compression_algs=None,  # the lengths of compressed writes could hint at cards
        gss_host=None,
        x509_trusted_certs=None,
        agent_forwarding=False,
        accept_env=["LANG", "LC_ALL", "LC_CTYPE", "NO_COLOR"],
        max_auth_tries=_MOST_KEYS_OFFERED,
        # The gateway has its own limits on these, by the real address.
        max_startups=None,
        per_source_max_startups=None,
        login_timeout=0,
        line_editor=False,
        encoding=None,
        window=_WINDOW_BYTES,
    )
    return Connection
