"""A chart reads as the array that it was made from."""

from array import array
from zipfile import ZipFile

import pytest

from casino.kit.charts import PAGE_BYTES, chart

PER_PAGE = PAGE_BYTES // 4
NUMBERS = array("I", range(2 * PER_PAGE + 7))


@pytest.fixture
def paged(tmp_path, monkeypatch):
    folder = tmp_path / tmp_path.name / "charts"
    folder.mkdir(parents=True)
    (folder.parent / "__init__.py").touch()
    with ZipFile(folder / "numbers.zip", "w") as archive:
        for page in range(3):
            archive.writestr(str(page), NUMBERS[page * PER_PAGE : (page + 1) * PER_PAGE].tobytes())
    monkeypatch.syspath_prepend(tmp_path)
    return chart(tmp_path.name, "numbers", "I")


def test_a_large_chart_reads_the_same_within_a_page_and_across_two(paged):
    assert len(paged) == len(NUMBERS)
    for index in (0, PER_PAGE - 1, PER_PAGE, -1):
        assert paged[index] == NUMBERS[index]
    for start in (3, PER_PAGE - 6, PER_PAGE - 2, len(NUMBERS) - 2, len(NUMBERS)):
        assert paged[start : start + 6] == NUMBERS[start : start + 6]
    with pytest.raises(IndexError):
        paged[len(NUMBERS)]


def test_a_look_up_unpacks_only_its_own_page_and_only_once(paged, monkeypatch):
    pages, read = [], ZipFile.read
    monkeypatch.setattr(ZipFile, "read", lambda archive, name: pages.append(name) or read(archive, name))
    assert paged[PER_PAGE] + 1 == paged[PER_PAGE + 1]
    assert pages == ["1"]
