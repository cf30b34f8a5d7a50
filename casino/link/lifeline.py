"""Ties the life of the game's process to the gateway's."""

import os
import signal
import sys
import threading


def end_with_the_gateway() -> None:
    """Standard input closes when the gateway dies. A thread sees that even if the loop is stuck."""

    def watch() -> None:
        os.read(sys.stdin.fileno(), 1)
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
    signal.signal(signal.SIGHUP, signal.SIG_IGN)  # it is meant for the gateway
