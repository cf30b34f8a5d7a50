"""Makes the rooms and people of cast.json."""

import json
from pathlib import Path

from django.conf import settings
from django.db import transaction
from evennia.accounts.models import AccountDB
from evennia.server import initial_setup
from evennia.server.models import ServerConfig
from evennia.utils import create


@transaction.atomic
def build() -> None:
    cast = json.loads(Path("cast.json").read_text())
    if not AccountDB.objects.exists():
        AccountDB.objects.create_superuser("Owner", "", cast["password"])
    initial_setup.create_objects()
    ServerConfig.objects.conf("last_initial_setup_step", "done")
    for key, people in cast["rooms"].items():
        room = create.create_object(
            settings.BASE_ROOM_TYPECLASS, key, attributes=[("desc", cast["description"])]
        )
        for way in ("west", "east"):
            create.create_object(settings.BASE_EXIT_TYPECLASS, way, room, destination=room)
        for name in people:
            account = create.create_account(name, None, cast["password"])
            character, errors = account.create_character(location=room, home=room)
            assert not errors, errors
            account.db._last_puppet = character
            character.db.prelogout_location, character.location = room, None
