"""Builds the Mudlet package from the scripts in lua/."""

import io
import zipfile
import zlib
from functools import cache
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, tostring

_NAME = "LostLuck"  # Mudlet wants the file, its XML and `mpackage` to agree
PACKAGE_PATH = f"/{_NAME}.mpackage"

# In the order in which they run.
_SCRIPTS = ("words", "felt", "choices", "buttons", "map", "panel", "main")


@cache
def _xml() -> bytes:
    root = Element("MudletPackage", version="1.001")
    scripts = SubElement(root, "ScriptPackage")
    for name in _SCRIPTS:
        script = SubElement(scripts, "Script", isActive="yes", isFolder="no")
        source = (Path(__file__).parent / "lua" / f"{name}.lua").read_text("utf-8")
        children = {"name": f"{_NAME} {name}", "packageName": "", "script": source, "eventHandlerList": ""}
        for tag, text in children.items():
            SubElement(script, tag).text = text
    return (
        b'<?xml version="1.0" encoding="UTF-8"?>\n<!DOCTYPE MudletPackage>\n'
        + tostring(root, "unicode").encode()
    )


@cache
def package_version() -> str:
    """It changes whenever the scripts do, and only then does Mudlet install them again."""
    return str(zlib.crc32(_xml()) >> 1)


def package() -> bytes:
    config = {
        "mpackage": _NAME,
        "author": "Lost Luck Casino",
        "title": "The casino's table and map",
        "description": "The table, your cards, the clock, buttons and a map. PANEL opens it again.",
        "version": package_version(),
    }
    files = {
        "config.lua": "".join(f"{key} = [[{value}]]\n" for key, value in config.items()).encode(),
        f"{_NAME}.xml": _xml(),
    }
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as opened:
        for name, content in files.items():  # a ZipInfo has a fixed date, so every build is the same
            opened.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return archive.getvalue()
