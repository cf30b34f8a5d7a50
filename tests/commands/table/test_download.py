import io
import re
import urllib.error
import urllib.request
from zipfile import ZipFile

import pytest

from tests.gateway.house import eventually
from tests.support.house import one_table
from tests.support.process import run_casino
from tests.tables.playing import folds, play_until


def test_the_file_has_every_hand_and_only_the_cards_that_were_seen(open_house, tmp_path):
    house = open_house(one_table())
    ann, bob = guests = house.seat("Ann", "Bob")
    play_until(house, guests, lambda: ann.table.last and ann.table.last.number == 35, folds)
    assert "LEAVE gets you up first" in ann.types("history download")
    ann.types("leave")
    bob.types("leave")
    answer = ann.types("history download")
    ((path, content),) = house.files.items()
    with ZipFile(io.BytesIO(content)) as archive:
        text, phh = (archive.read(name).decode() for name in ("hands.txt", "hands.phhs"))
    assert path in answer and text.count("You are dealt") == 35 == text.count("are dealt")
    assert phh.count("????") == 35
    (tmp_path / "hands.phhs").write_text(phh)
    assert run_casino("replay", tmp_path / "hands.phhs").returncode == 0


def test_the_web_port_serves_it_a_few_times_and_only_at_its_own_path(start_server):
    server = start_server(one_table("blackjack", pause_seconds=0))
    ann = server.player("Ann")
    for line in ("north", "buyin"):
        ann.ask(line)
    eventually(lambda: "Ended" in "".join(map(ann.ask, ("bet 10", "no", "stand", "history"))))
    eventually(lambda: "not seated" in ann.ask("leave") + ann.ask("yes"))
    ann.send("download")
    url = re.search(r"http\S+zip", ann.read_until("hands.zip"))[0]
    for _ in range(5):
        assert ZipFile(io.BytesIO(urllib.request.urlopen(url).read())).read("hands.txt")
    for spent in (url, url.replace("/downloads/", "/downloads/x")):
        with pytest.raises(urllib.error.HTTPError, match="404"):
            urllib.request.urlopen(spent)
