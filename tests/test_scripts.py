"""Most scripts are too slow for the suite to run, so a rename could break one unnoticed."""

import multiprocessing
import os
import runpy
import sys
from unittest.mock import MagicMock

import pytest

from tests.support.shared import ROOT

SCRIPTS = ROOT / "scripts"
FILES = sorted(path for path in SCRIPTS.rglob("*") if path.is_file())
PROGRAMS = [path for path in FILES if path.read_bytes().startswith(b"#!/usr/bin/env python")]
PROGRAMS.remove(SCRIPTS / "environment")  # it would install packages, and has no options of its own
# Evennia's settings run only in Evennia's environment.
MODULES = [path for path in FILES if path.suffix == ".py" and "evennia_conf" not in path.parts]


def start_all(folder):
    os.chdir(folder)  # where the benchmark's probe makes its socket
    for library in ("atheris", "numba", "numba.extending", "numpy", "numpy.lib.recfunctions"):
        sys.modules[library] = MagicMock()  # the fuzzer's and trainers' are no part of the tests' environment
    for path in PROGRAMS:
        sys.path.insert(0, str(path.parent))
        sys.argv = [str(path), "--help"]
        with pytest.raises(SystemExit, match=r"^0$"):
            runpy.run_path(str(path), run_name="__main__")
    for path in MODULES:
        runpy.run_path(str(path))


def test_every_script_shows_its_help_and_every_part_of_one_imports(tmp_path):
    # In a process of its own, since scripts change the import path and patch what they measure.
    process = multiprocessing.get_context("spawn").Process(target=start_all, args=[tmp_path])
    process.start()
    process.join()
    assert process.exitcode == 0
