"""The browser page's files: its own, and each game's drawing."""

import html
from collections.abc import Mapping
from pathlib import Path

from casino.kit.game import Game

_STATIC = Path(__file__).parent / "static"
# A game's script is loaded apart from the others, so a broken one costs only its own drawing.
_TAGS = {
    "look.css": '<link rel="stylesheet" href="{}">',
    "look.js": '<script type="module" src="{}"></script>',
}


def page_files(name: str, games: Mapping[str, Game], registration: str = "open") -> dict[str, bytes]:
    """The content of each URL path. All is read at once, so that no request ever names a path on disk."""
    files, tags = _read(_STATIC, "/"), []
    drawn = {game.web: game.id for game in games.values() if (game.web / "look.js").exists()}
    for folder, game_id in drawn.items():
        files |= _read(folder, f"/games/{game_id}/")
        tags += [
            tag.format(f"games/{game_id}/{file}") for file, tag in _TAGS.items() if (folder / file).exists()
        ]
    index = files["/index.html"].decode().replace("<!-- games -->", "\n  ".join(tags))
    index = index.replace("{registration}", registration)
    return files | {"/index.html": index.replace("{casino}", html.escape(name)).encode()}


def _read(folder: Path, prefix: str) -> dict[str, bytes]:
    return {
        prefix + file.relative_to(folder).as_posix(): file.read_bytes()
        for file in folder.rglob("[!.]*")
        if file.is_file()
    }
