"""Evennia's settings for the benchmark. This folder is copied over a new game's server/conf."""

import os

from evennia.settings_default import *  # noqa: F403

from server.conf.secret_settings import SECRET_KEY  # noqa: F401  # isort: skip

SERVERNAME = "bench"

TELNET_INTERFACES = ["127.0.0.1"]
TELNET_PORTS = [int(os.environ["BENCH_TELNET_PORT"])]
AMP_HOST = AMP_INTERFACE = "127.0.0.1"
AMP_PORT = int(os.environ["BENCH_AMP_PORT"])
WEBSERVER_ENABLED = WEBCLIENT_ENABLED = WEBSOCKET_CLIENT_ENABLED = GAME_INDEX_ENABLED = False

MAX_CONNECTION_RATE = MAX_COMMAND_RATE = 1_000_000
CREATION_THROTTLE_LIMIT = LOGIN_THROTTLE_LIMIT = None
DELAY_CMD_LOGINSTART = 0  # a wait before the greeting, which would count against its start-up

# No login is timed, and the usual hash would make each take a third of a second.
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]

SQLITE3_PRAGMAS = (
    "PRAGMA cache_size=10000",
    "PRAGMA journal_mode=WAL",
    "PRAGMA synchronous=FULL",
    "PRAGMA temp_store=2",
)

PORTAL_SERVICES_PLUGIN_MODULES = SERVER_SERVICES_PLUGIN_MODULES = ["server.conf.portal_link"]
CMDSET_CHARACTER = "server.conf.storing.CharacterCommands"
