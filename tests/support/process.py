"""A real `casino serve`, on free loopback ports."""

import re
import subprocess
import sys
from pathlib import Path

from tests.support.house import PASSWORD, TRUSTED
from tests.support.telnet import TelnetClient

_CHECKOUT = (sys.executable, "-m", "casino")


def run_casino(*arguments, **how):
    command = [*_CHECKOUT, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=120, **how)


class Server:
    """`areas` is the text of one area file, a folder of them, or None for the packaged casino."""

    def __init__(self, path, areas=None, config=TRUSTED, program=_CHECKOUT):
        self.program = program
        self.path, self.data, self.log = path, path / "data", path / "log"
        (path / "config.toml").write_text(config)
        self.arguments = ["--data", self.data, "--config", path / "config.toml"]
        if isinstance(areas, str):
            (path / "areas").mkdir(exist_ok=True)
            (path / "areas" / "test.toml").write_text(areas)
            areas = path / "areas"
        if areas:
            self.arguments += ["--areas", areas]
        self.clients = []
        self.start()

    def start(self, port=0, **how):
        command = [*self.program, "serve", "--port", str(port), *map(str, self.arguments)]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log, text=True, **how)
        self.announcement = ""
        while "Ctrl-C" not in self.announcement:
            line = self.process.stdout.readline()
            assert line, self.log.read_text()
            self.announcement += line
        self.port = int(re.search(r"telnet \S+ (\d+)", self.announcement)[1])
        self.ssh = (found := re.search(r"ssh -p (\d+)", self.announcement)) and int(found[1])
        self.web = (found := re.search(r"Browser: +(\S+)", self.announcement)) and found[1]

    @property
    def game_pid(self):
        pid = self.process.pid
        (child,) = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
        return int(child)

    def restart(self):
        return run_casino("restart", "--data", self.data)

    def kill(self):
        self.process.kill()
        self._reap()

    def stop(self):
        self.process.terminate()
        return self._reap()

    def _reap(self):
        self.process.stdout.close()
        return self.process.wait(30)

    def close(self):
        for client in self.clients:
            client.close()
        self.clients = []
        self.kill()

    def connect(self, **how):
        self.clients.append(TelnetClient(self.port, **how))
        return self.clients[-1]

    def player(self, name, verb="create", **how):
        """Logged in, with every Casino message."""
        client = self.connect(gmcp=True, **how)
        client.read_prompt()
        client.send_gmcp("Core.Supports.Set", ["Casino 1"])
        client.welcome = client.ask(f"{verb} {name} {PASSWORD}")
        assert "Your purse holds" in client.welcome, client.welcome
        return client
