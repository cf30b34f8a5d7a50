"""SSH clients that a test can drive without a loop of its own: asyncssh's, and the real OpenSSH."""

import asyncio
import os
import select
import shutil
import subprocess
import time

import asyncssh
import pytest

SECONDS = 20


def new_key():
    return asyncssh.generate_private_key("ssh-ed25519")


def public_line(key):
    return key.export_public_key().decode().strip()


def dial(port, *, keys=None, user="someone", source="127.0.0.1", **options):
    """It reads nothing of this machine's own SSH files or agent."""
    if "sock" not in options:
        options["local_addr"] = (source, 0)
    return asyncssh.connect(
        "127.0.0.1", port, username=user, client_keys=keys, password="", config=None, known_hosts=None,
        agent_path=None, x509_trusted_certs=None, **options,
    )  # fmt: skip


class _Reader:
    unread = b""

    def until(self, words):
        """All that arrives up to the end of these words."""
        deadline = time.monotonic() + SECONDS
        while words.encode() not in self.unread:
            data = self.receive()
            assert data, f"Closed after {self.unread!r}"
            assert time.monotonic() < deadline, self.unread
            self.unread += data
        before, found, self.unread = self.unread.partition(words.encode())
        return (before + found).decode()

    def rest(self):
        """All that arrives until the server hangs up."""
        return (self.unread + b"".join(iter(self.receive, b""))).decode()

    def ask(self, line, until="> "):
        self.type(f"{line}\r")
        return self.until(until)


class SshClient(_Reader):
    def __init__(self, port, **options):
        self._loop = asyncio.new_event_loop()
        try:
            self.connection = self.run(dial(port, **options))
        except BaseException:
            self._loop.close()
            raise

    def run(self, awaitable):
        async def soon():
            async with asyncio.timeout(SECONDS):
                return await awaitable

        return self._loop.run_until_complete(soon())

    def shell(self, term_type="xterm", **options):
        self.process = self.run(self.connection.create_process(term_type=term_type, encoding=None, **options))
        return self

    def type(self, keys):
        self.process.stdin.write(keys.encode())

    def receive(self):
        return self.run(self.process.stdout.read(65536))

    def close(self):
        self.connection.abort()
        self.run(self.connection.wait_closed())
        self._loop.close()


class OpenSsh(_Reader):
    """In batch mode it would not try keyboard-interactive; with no terminal, any prompt is a failure."""

    def __init__(self, port, *arguments, keys=(), user="someone"):
        if not shutil.which("ssh"):
            pytest.skip("OpenSSH is not installed")
        options = ["UserKnownHostsFile=/dev/null", "StrictHostKeyChecking=no", "IdentityAgent=none"]
        options += [f"IdentityFile={key}" for key in keys or ["none"]]
        options += [f"Port={port}", f"User={user}"]
        self.process = subprocess.Popen(
            ["ssh", "-F", "none", *(f"-o{each}" for each in options), "127.0.0.1", *arguments],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, bufsize=0,
            env={"PATH": os.environ["PATH"], "TERM": "xterm"}, start_new_session=True,
        )  # fmt: skip

    def type(self, keys):
        self.process.stdin.write(keys.encode())

    def receive(self):
        assert select.select([self.process.stdout], [], [], SECONDS)[0], self.unread
        return self.process.stdout.read(65536)

    def close(self):
        with self.process:
            self.process.kill()
