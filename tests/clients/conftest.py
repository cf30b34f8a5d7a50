import pytest

from tests.support.house import one_table
from tests.support.process import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("server"), one_table(pause_seconds=0))
    yield server
    server.close()
    assert "Traceback" not in server.log.read_text()
