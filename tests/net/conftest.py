import shutil
import ssl
import subprocess
import threading

import pytest

from tests.net.house import House


@pytest.fixture(params=["uvloop", "asyncio"])
def house(request):
    loop = pytest.importorskip(request.param).new_event_loop()
    thread = threading.Thread(target=loop.run_forever)
    thread.start()
    house = House(loop)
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
    folder = tmp_path_factory.mktemp("tls")
    command = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 "
        "-subj /CN=localhost -addext subjectAltName=DNS:localhost,IP:127.0.0.1 -keyout key.pem -out cert.pem"
    )
    subprocess.run(command.split(), cwd=folder, check=True, capture_output=True)
    return {"tls_certificate": str(folder / "cert.pem"), "tls_key": str(folder / "key.pem")}


@pytest.fixture(scope="session")
def trusting(certificate):
    return ssl.create_default_context(cafile=certificate["tls_certificate"])
