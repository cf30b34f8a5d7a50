"""Writes what `casino.kit.charts` reads."""

import zlib
from pathlib import Path

from casino.kit.charts import chart

ROOT = Path(__file__).resolve().parents[2]


def write_chart(package, name, numbers):
    folder = ROOT / package.replace(".", "/") / "charts"
    folder.mkdir(exist_ok=True)
    (folder / f"{name}.z").write_bytes(zlib.compress(numbers.tobytes(), 9))
    chart.cache_clear()
