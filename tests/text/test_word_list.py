import pytest

from casino.text.word_list import WordList

LIST = WordList(["Ass", "god", "hell", "toad*", "*newt*", "pond scum", "жаба"])


@pytest.mark.parametrize(
    "text",
    [
        *("ass", "you ASS!", "a$$", "@55 or a55", "asssss", "a s s", "what a g.o.d", "g-o-d", "go.d", "g0d"),
        *("goood", "he11", "héll", "ｈｅｌｌ", "h\u0435ll", "he\u200dll", "_hell_", "toads", "minewtes"),
        *("pond  scum", "pondscum", "ЖАБА"),
    ],
)
def test_a_listed_word_is_found_through_plain_disguises(text):
    assert LIST.found_in(text)


@pytest.mark.parametrize(
    "text",
    [
        *("class", "assume", "as", "as soon", "pass", "good", "go down", "go d", "hello", "shell", "he'll"),
        *("raise 455", "I had As 5s", "a new table", "stoad", "pond", "heil", ""),
    ],
)
def test_an_innocent_word_is_let_by(text):
    assert LIST.found_in(text) is None
