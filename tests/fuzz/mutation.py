"""Changes to an input that keep most of its shape, so that they get past the first check."""

import re

_NUMBERS = ("0", "1", "2", "3", "-1", "11", "0.5", "1e308", "inf", "nan", "9" * 13, "0x" + "f" * 4000)
_TEXTS = ("", " ", r"\n", r"\u0000", r"\u001b[2J", "é中²İ", "{0}%s", "../a:b", "x" * 300)
_OTHERS = ("true", "false", "1979-05-27", "07:32:00", "[]", "[[]]", "[0]", '[""]', "{}", "{ a = 1 }", "[{}]")
_ODD_VALUES = [value.encode() for value in (*_NUMBERS, *(f'"{text}"' for text in _TEXTS), *_OTHERS)]


def mutated(data, samples, rng):
    """Mostly with a few words swapped for odd values, or for words of the samples."""
    for _ in range(rng.choice([1, 1, 1, 2, 4])):
        data = rng.choice([_with_value, _with_value, _with_word, _with_word, _with_line, _with_bytes])(
            data, rng.choice(samples), rng
        )
    return data


def _with_value(data, _, rng):
    if not (found := list(re.finditer(rb'(?<== )[^\n]+|"[^"\n]*"|\b\d+\b', data))):
        return data
    start, end = rng.choice(found).span()
    return data[:start] + rng.choice(_ODD_VALUES) + data[end:]


def _with_word(data, other, rng):
    if not (found := list(re.finditer(rb"[\w?]+", data))):
        return data + other
    start, end = rng.choice(found).span()
    return data[:start] + rng.choice(re.findall(rb"[\w?]+", other) or [b""]) + data[end:]


def _with_line(data, other, rng):
    lines = data.split(b"\n")
    place = rng.randrange(len(lines))
    lines[place : place + rng.randrange(2)] = rng.sample(other.split(b"\n"), rng.randrange(2))
    return b"\n".join(lines)


def _with_bytes(data, _, rng):
    place = rng.randrange(len(data) + 1)
    return data[:place] + rng.randbytes(rng.randrange(3)) + data[place + rng.randrange(3) :]
