"""The browser page's files: its own, and each game's drawing."""

import hashlib
import html
import re
from collections.abc import Mapping
from pathlib import Path

from casino.kit.game import Game

_STATIC = Path(__file__).parent / "static"
_REFERENCE = re.compile(r'(?<==")[^"]+')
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
    # Or the browser would learn of each module only from the one that imports it.
    tags += [f'<link rel="modulepreload" href="{path[1:]}">' for path in files if path.endswith(".js")]
    index = files.pop("/index.html").decode().replace("<!-- games -->", "\n  ".join(tags))
    index = index.replace("{registration}", registration)
    # The folder is named for its contents, so a browser may keep them for ever.
    folder_name = f"lasting/{hashlib.sha256(repr(sorted(files.items())).encode()).hexdigest()[:12]}"
    index = _REFERENCE.sub(lambda to: f"{folder_name}/{to[0]}" if f"/{to[0]}" in files else to[0], index)
    lasting = {f"/{folder_name}{path}": content for path, content in files.items()}
    return lasting | {"/index.html": index.replace("{casino}", html.escape(name)).encode()}


def _read(folder: Path, prefix: str) -> dict[str, bytes]:
    return {
        prefix + file.relative_to(folder).as_posix(): file.read_bytes()
        for file in folder.rglob("[!.]*")
        if file.is_file()
    }
