"""Words as a terminal without UTF-8 is shown them."""

import re
import unicodedata
from functools import lru_cache

from casino.text.words import letters

# What Unicode's own decompositions do not cover.
_LOOKALIKES = dict(zip("‘’“”«»‐–—−×·•♠♥♦♣øØłŁđĐ", "''\"\"\"\"----x.*shdcoOlLdD", strict=True)) | {
    "ß": "ss", "æ": "ae", "Æ": "AE", "œ": "oe", "Œ": "OE", "⁄": "/",
}  # fmt: skip
_UNSPELLED = ("Mn", "Me", "Cf")  # accents, keycaps and joiners


@lru_cache(maxsize=64)  # the same words are spelled for each kind of listener in turn
def in_ascii(words: str) -> str:
    return "".join(map(_ascii_letter, letters(words)))


@lru_cache(maxsize=4096)  # the names of rooms and items
def comparable(name: str) -> str:
    """Without case, accents, punctuation or a leading "the": the same however it was shown or typed."""
    spelled = "".join(each if (near := _ascii_letter(each)) == "?" else near for each in letters(name))
    words = re.sub(r"[\x00-/:-@[-`{-\x7f]+", " ", spelled.casefold().replace("'", ""))
    return words.strip().removeprefix("the ")


@lru_cache(maxsize=1024)
def _ascii_letter(letter: str) -> str:
    """The letter without its accents, or a lookalike, or a question mark."""
    parts = unicodedata.normalize("NFKD", letter)
    seen = [_LOOKALIKES.get(part, part) for part in parts if unicodedata.category(part) not in _UNSPELLED]
    spelling = "".join(seen)
    return spelling if spelling.isascii() else "?"
