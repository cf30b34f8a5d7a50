"""What the casino may ask of the process that runs it."""

from typing import Protocol


class Host(Protocol):
    def halt(self, error: Exception) -> None:
        """Memory can no longer be trusted to match the store, so the game must end."""

    def shut_down(self) -> None: ...

    def restart(self, asker: str) -> None: ...

    def offer_file(self, path: str, content: bytes) -> None:
        """Has the web port serve it for a while."""
