"""Turns a Text into the bytes that one kind of terminal should get."""

from casino.link.hyperlinks import link_for, linked
from casino.text.layout import flattened, wrapped
from casino.text.spelling import in_ascii
from casino.text.styled import Style, Terminal, Text

# Only the sixteen colours that every client has. Black suits keep the ink of the screen, which may be dark.
_COLOURS: dict[Style, str] = {
    "plain": "",
    "title": "\x1b[1;36m",
    "name": "\x1b[1m",
    "gold": "\x1b[33m",
    "command": "\x1b[36m",
    "choice": "\x1b[36m",
    "link": "\x1b[36m",
    "speech": "\x1b[32m",
    "faint": "\x1b[2m",
    "good": "\x1b[1;32m",
    "bad": "\x1b[31m",
    "turn": "\x1b[1;33m",
    "red": "\x1b[1;31m",
    "black": "\x1b[1m",
}
_RESET = "\x1b[0m"


def prompt_line(text: Text, screen: Terminal) -> bytes:
    return text_lines(text, screen)[:-2]


def text_lines(text: Text, screen: Terminal) -> bytes:
    """Whole lines, each ended by CR LF. UTF-8 has no byte 255, so there is never an IAC to escape."""
    pieces, styles = flattened(text, screen)
    if not screen.utf8:  # before wrapping, since the spelling changes the widths
        pieces = [piece if piece.isascii() else in_ascii(piece) for piece in pieces]
    links = (
        [(index, link_for(style, pieces[index])) for index, style in styles.items()] if screen.links else ()
    )
    pieces = wrapped(pieces, styles, screen.width)
    for index, link in links:
        if link:
            pieces[index] = linked(pieces[index], link)
    if screen.colour:
        for index, style in styles.items():
            piece, colour = pieces[index], _COLOURS[style]
            if piece and colour:
                if "\n" in piece:
                    piece = piece.replace("\n", f"{_RESET}\n{colour}")
                pieces[index] = f"{colour}{piece}{_RESET}"
    pieces.append("\n")
    return "".join(pieces).replace("\n", "\r\n").encode("utf-8", "replace")
