"""scripts/write_vectors.py adds vectors, and never changes one."""

import pytest

from scripts.write_vectors import Changed, write

OLD = {"game": "g", "name": "old", "rules": {"a": 1}, "counts": [2, 3]}
NEW = {"game": "g", "name": "new", "rules": {"a": 1, "b": 0}, "counts": [5]}


@pytest.fixture
def files(tmp_path):
    paths = [tmp_path / "first.json", tmp_path / "second.json"]
    for path in paths:
        path.write_text('{"trees": []}')
    write({path: {"trees": [OLD]} for path in paths})
    return paths


def test_a_published_vector_stays_as_it_is_when_its_game_gains_an_option(files):
    published = files[0].read_text().splitlines()[1]
    write({files[0]: {"trees": [NEW, OLD | {"rules": NEW["rules"]}]}})
    _, first, second, _ = files[0].read_text().splitlines()
    assert (first, '"new"' in second) == (published + ",", True)


@pytest.mark.parametrize("made", [[OLD | {"counts": [2, 4]}], [OLD | {"rules": {"a": 2}}], [NEW]])
def test_a_changed_or_lost_vector_is_refused_and_nothing_is_written(files, made):
    before = [path.read_bytes() for path in files]
    with pytest.raises(Changed, match="g, old"):
        write({files[0]: {"trees": [OLD, NEW]}, files[1]: {"trees": made}})
    assert [path.read_bytes() for path in files] == before
