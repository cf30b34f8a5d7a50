"""With this folder on PYTHONPATH, Python runs this file first, in the gateway and in each game."""

from benchmark.probe import install

install()
