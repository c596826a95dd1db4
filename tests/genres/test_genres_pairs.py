"""Every modifier on every genre is refused, or leaves the genre what it is."""

import re
from dataclasses import replace

import pytest
from casefile import library

import gpasp
from genres.support import SEVERAL, with_
from gpasp.text.shipped import FAMILIES

HOSTS = sorted(
    file.stem for folder in FAMILIES for file in folder.glob("*.lp") if "modifiers/" not in file.read_text("utf-8")
)
_MOST = 2000


def joining(host):
    for modifier in library().modifiers():
        try:
            genre = library().genre(host, modifier)
        except gpasp.InputError:
            continue
        if len(genre.files) == 2:
            yield modifier, genre


@pytest.mark.sampled(6)
@pytest.mark.parametrize("host", HOSTS)
def test_no_modifier_brings_what_the_genre_lacks(host):
    own = {*library().genre(host).provides}
    for modifier, genre in joining(host):
        assert {*genre.provides} - own <= ({"boxes"} if "a Latin square" in own else set()), modifier
    assert ("irregular" in dict(joining(host))) == ("a Latin square" in own)


@pytest.mark.parametrize(
    ("genre", "rest"), [("slitherlink", "regions: [AAA, BBB, CCC]"), ("tapa", "regions: [AAA, BBB, CCC]")]
)
def test_irregular_does_not_meet_its_own_need(genre, rest):
    with pytest.raises(gpasp.InputError, match=f"irregular needs a Latin square, which {genre} does not have"):
        gpasp.loads(f"genre: [{genre}, irregular]\n{rest}")


def test_nor_does_a_genre_that_includes_it(tmp_path):
    text = '%* genre\ntitle: Odd\n*%\n#include "slitherlink.lp".\n#include "modifiers/irregular.lp".\n'
    (tmp_path / "odd.lp").write_text(text)
    with pytest.raises(gpasp.InputError, match="irregular needs a Latin square"):
        gpasp.Library([tmp_path]).genre("odd")


def test_one_modifier_meets_the_need_of_another():
    (puzzle,) = gpasp.loads("genre: [latin-square, irregular, region-sum]\nregions: [AABB, AABB, CCDD, CCDD]")
    assert gpasp.count(puzzle).count == 288


def with_rules_for_digits():
    quick = ("suguru", "skyscrapers")
    hosts = (host for host in HOSTS if "digits" in library().genre(host).provides)
    return [pytest.param(host, marks=[pytest.mark.thorough] * (host not in quick)) for host in hosts]


@pytest.mark.sampled(1)
@pytest.mark.parametrize("host", with_rules_for_digits())
def test_a_modifier_without_marks_adds_no_solution(host):
    """One that has only marks takes none away either."""
    plain = with_(host, SEVERAL)
    before = {solution.atoms for solution in gpasp.solutions(plain, _MOST)}
    assert 1 < len(before) < _MOST
    compared = 0
    for modifier, genre in joining(host):
        new = [key for key in genre.keys.values() if key.name not in plain.genre.keys]
        text = re.sub("genre: .*", f"genre: [{host}, {modifier}]", gpasp.dumps(replace(plain, title=None)))
        if genre.numbers.modified:
            continue
        try:
            (puzzle,) = gpasp.loads(text + "all_given: false\n" * bool(genre.all_given), library=library())
        except gpasp.InputError:
            continue  # It needs a key of its own, or another size.
        after = {solution.atoms for solution in gpasp.solutions(puzzle, _MOST)}
        is_only_marks = any(key.clue for key in new) and puzzle.items == plain.items and modifier != "one-touch"
        assert after == before if is_only_marks else after <= before, modifier
        compared += 1
    assert compared > 20
