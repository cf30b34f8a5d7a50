import os

import pytest

from casino.world import passwords
from tests.support.house import CHEAP_HASHER, House, one_table
from tests.support.process import Server


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport():
    """CI has every client and data file, so a skip there means that tests have gone missing."""
    report = yield
    if report.skipped and not hasattr(report, "wasxfail") and os.environ.get("CI") == "true":
        report.outcome, report.longrepr = "failed", f"Nothing may be skipped in CI. {report.longrepr[-1]}"
    return report


pytest_make_collect_report = pytest_runtest_makereport


@pytest.fixture
def open_house(tmp_path, monkeypatch):
    """Opens an in-process casino. Whatever a test does in it, the books must balance afterwards."""
    monkeypatch.setattr(passwords, "_hasher", CHEAP_HASHER)
    houses = []

    def open_house(*arguments, **keywords):
        path = tmp_path / f"house{len(houses)}"
        path.mkdir()
        houses.append(House(path, *arguments, **keywords))
        return houses[-1]

    yield open_house
    for house in houses:
        faults = [] if house.halts else house.faults()
        house.close()
        assert faults == []


@pytest.fixture
def house(open_house):
    """A module or folder that needs other areas declares its own, and those below then come into that."""
    return open_house(one_table())


@pytest.fixture
def ann(house):
    return house.guest("Ann")


@pytest.fixture
def bob(house):
    return house.guest("Bob")


@pytest.fixture
def boss(house):
    return house.staff()


@pytest.fixture
def start_server(tmp_path):
    """Starts a real server process."""
    servers = []

    def start_server(*arguments, **keywords):
        path = tmp_path / f"server{len(servers)}"
        path.mkdir()
        servers.append(Server(path, *arguments, **keywords))
        return servers[-1]

    yield start_server
    for server in servers:
        server.close()
        assert "Traceback" not in server.log.read_text()
        assert "A step failed" not in server.log.read_text()
