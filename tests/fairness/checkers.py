"""The two checkers of proofs: `casino verify`, and the one that is printed in the docs."""

import re
from pathlib import Path

from click.testing import CliRunner

from casino.cli import main
from casino.kit.proof import find_proofs, read_proof

_DOC = (Path(__file__).parents[2] / "docs/clients/proofs.md").read_text("utf-8")
_printed = {}
exec(re.search(r"```python\n(.*?)```", _DOC, re.DOTALL)[1], _printed)


def holds_as_documented(text):
    try:
        _printed["check"](text)
    except AssertionError:
        return False
    return True


def verify(text, *options):
    return CliRunner().invoke(main, ["verify", "-", *options], input=text.encode(), catch_exceptions=False)


def complaint(text, *options):
    result = verify(text, *options)
    assert result.exit_code == 1
    return result.stderr


def proof_in(text):
    (body,) = find_proofs(text)
    return read_proof(body)
