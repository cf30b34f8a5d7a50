"""The `casino` program. Signals are seen to before the imports, which take most of a start."""

import signal
import sys

from casino import signals


def run() -> None:
    serving = sys.argv[1:2] == ["serve"]
    try:
        signals.guard(serving=serving)
        try:
            from casino.cli import main

            main(prog_name="casino")
        finally:
            signals.ignore_stops()  # the work is over, and its exit status stands
    except signals.Stopped as stop:
        if not serving:  # being stopped is a server's usual end
            signal.signal(stop.number, signal.SIG_DFL)
            signal.raise_signal(stop.number)


if __name__ == "__main__":
    run()
