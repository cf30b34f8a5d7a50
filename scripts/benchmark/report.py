"""Prints results as Markdown tables that also read well in a terminal."""

import os
import platform
import re
import statistics
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TextIO


def progress(news: str) -> None:
    print(f"... {news}", file=sys.stderr, flush=True)


def describe_machine() -> None:
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    cores = f"{model[1] if model else platform.machine()}, {os.cpu_count()} cores"
    print(f"{cores}, load {os.getloadavg()[0]:.1f}; Python {platform.python_version()}")


def table(header: Sequence[str], rows: Iterable[Sequence[object]], file: TextIO = sys.stdout) -> None:
    cells = [header, *([str(cell).replace("|", "/") for cell in row] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    cells.insert(1, ["-" * width for width in widths])
    print(file=file)
    for row in cells:
        print(
            "|",
            " | ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)),
            "|",
            file=file,
        )
    file.flush()


def micros(seconds: float) -> str:
    return f"{seconds * 1e6:,.{int(seconds < 1e-4)}f} µs"


def millis(seconds: float) -> str:
    return f"{seconds * 1e3:,.1f} ms"


def mebibytes(size: float) -> str:
    return f"{size / 2**20:,.1f} MiB"


def spread(costs: Sequence[float]) -> str:
    """The median, and half the range as a share of it."""
    middle = statistics.median(costs)
    return f"{micros(middle)} ±{(max(costs) - min(costs)) / 2 / middle:.0%}"


def ratio(costs: Sequence[float], others: Sequence[float]) -> float:
    """Taken round by round."""
    return statistics.median(cost / other for cost, other in zip(costs, others, strict=True))


def verdict(target: str, met: bool) -> str:
    return f"{target}: {'met' if met else 'MISSED'}"
