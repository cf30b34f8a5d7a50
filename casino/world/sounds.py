"""What a player hears: the bell, and sounds by Client.Media."""

from casino.mudlet.sounds import SOUNDS
from casino.text.output import Gmcp, Signal
from casino.world.character import Character

MEDIA = "Client.Media"

_PLAY = {
    name: Gmcp(f"{MEDIA}.Play", {"name": f"{name}.wav", "type": "sound", "volume": 40}) for name in SOUNDS
}


def hears(listener: Character) -> bool:
    return MEDIA in listener.client.wants and listener.profile.settings.sound


def play(listener: Character, sound: str) -> None:
    if hears(listener):
        listener.client.send(_PLAY[sound])


def call_to_turn(player: Character) -> None:
    if player.profile.settings.bell:
        player.client.send(Signal.BELL)
    play(player, "turn")
