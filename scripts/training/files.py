"""Writes what `casino.kit.charts` reads."""

import zlib
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from casino.kit.charts import PAGE_BYTES, chart

ROOT = Path(__file__).resolve().parents[2]


def write_chart(package, name, numbers):
    folder = ROOT / package.replace(".", "/") / "charts"
    folder.mkdir(exist_ok=True)
    for old in folder.glob(f"{name}.*"):
        old.unlink()
    data = numbers.tobytes()
    if len(data) <= PAGE_BYTES:
        (folder / f"{name}.z").write_bytes(zlib.compress(data, 9))
    else:
        with ZipFile(folder / f"{name}.zip", "w") as archive:
            for page, start in enumerate(range(0, len(data), PAGE_BYTES)):
                archive.writestr(ZipInfo(str(page)), data[start : start + PAGE_BYTES], ZIP_DEFLATED, 9)
    chart.cache_clear()
