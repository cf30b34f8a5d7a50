"""The data files that lie beside the project, where there are any."""

from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
CASES = ROOT.parent / "shared" / "cases"

needs_shared_cases = pytest.mark.skipif(not CASES.is_dir(), reason="../shared/cases is absent")
