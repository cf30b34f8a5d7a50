"""What a MUD client downloads from the web port: the Mudlet package, and the sounds."""

from casino.mudlet.package import PACKAGE_PATH, package
from casino.mudlet.sounds import SOUNDS, SOUNDS_PATH, wave_file


def client_files() -> dict[str, bytes]:
    """The content of each URL path."""
    return {PACKAGE_PATH: package()} | {f"{SOUNDS_PATH}{name}.wav": wave_file(name) for name in SOUNDS}
