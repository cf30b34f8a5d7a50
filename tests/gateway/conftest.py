import shutil
import ssl
import threading

import pytest

from tests.gateway.house import House
from tests.support.certificate import make_certificate


@pytest.fixture(params=["uvloop", "asyncio"])
def house(request, tmp_path):
    loop = pytest.importorskip(request.param).new_event_loop()
    thread = threading.Thread(target=loop.run_forever)
    thread.start()
    house = House(loop, tmp_path / "host_key")
    try:
        yield house
        for client in house.clients:
            client.close()
        if house.listeners:
            house.run(house.listeners.close())
    finally:
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()
    assert not house.faults
    assert all(visitor.closings == 1 for visitor in house.visitors)


@pytest.fixture(scope="session")
def certificate(tmp_path_factory):
    """The network settings for a self-signed certificate."""
    if not shutil.which("openssl"):
        pytest.skip("openssl is not installed")
    return make_certificate(tmp_path_factory.mktemp("tls"))


@pytest.fixture(scope="session")
def trusting(certificate):
    return ssl.create_default_context(cafile=certificate["tls_certificate"])
