import pytest
from click.testing import CliRunner

from casino.cli import main
from tests.support.house import one_table


@pytest.fixture
def casino():
    """Runs the command in this process, which is quicker than starting one. A traceback fails the test."""

    def run(*arguments, **how):
        return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False, **how)

    return run


@pytest.fixture
def house(open_house):
    return open_house(one_table(turn_seconds=600))
