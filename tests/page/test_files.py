"""The files that the browser is served."""

import re

import attrs

from casino.games import GAMES
from casino.games.poker import DRAW, HOLDEM
from casino.page import page_files


def test_the_casinos_name_is_text_in_the_page():
    assert b"<title>Tom &amp; &lt;Co&gt;</title>" in page_files("Tom & <Co>", {})["/index.html"]


def test_a_folder_that_two_games_share_is_served_once_without_its_hidden_files(tmp_path):
    (tmp_path / "look.js").write_text("// drawn")
    (tmp_path / ".swap").write_text("")
    files = page_files("Casino", {game.id: attrs.evolve(game, web=tmp_path) for game in (HOLDEM, DRAW)})
    assert [body for path, body in files.items() if "/games/" in path] == [b"// drawn"]


def test_a_changed_file_moves_all_but_the_index_to_new_paths(tmp_path):
    def paths(script):
        (tmp_path / "look.js").write_text(script)
        return page_files("Casino", {"holdem": attrs.evolve(HOLDEM, web=tmp_path)}).keys()

    assert paths("// one") == paths("// one")
    assert paths("// one") & paths("// two") == {"/index.html"}


def test_the_index_names_every_script_and_style_so_that_all_load_at_once():
    files = page_files("Casino", GAMES)
    named = {f"/{path}" for path in re.findall(r'(?:src|href)="(.+?)"', files["/index.html"].decode())}
    assert named == files.keys() - {"/index.html"}


def test_each_of_our_games_brings_a_drawing_that_the_page_loads():
    files = page_files("Casino", GAMES)
    scripts = b"".join(
        files[f"/{path}"] for path in re.findall(r'src="(.+?)"', files["/index.html"].decode())
    )
    assert set(re.findall(r'addLook\("(.+?)"', scripts.decode())) >= GAMES.keys()


def test_each_of_our_games_has_a_help_page_for_the_button_at_its_table():
    assert [game.id for game in GAMES.values() if not game.topics] == []
