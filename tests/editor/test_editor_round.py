"""A round has a cover, its own games, and a score that is kept."""

from base64 import b64decode

import pypdfium2
import pytest
from playwright.sync_api import expect
from support import run

import gpasp
from gpasp.formats.inputs import entries_of

from .support import RING, SUDOKU
from .test_editor_game import finish

KEY = "1234, 3412, 2143, 4321"
HEADER = "round: {title: Club night, minutes: 20}\n"
ROUND = "---\n".join([HEADER, RING, SUDOKU + "points: 7\n", SUDOKU + "points: 11\n", RING])
FIELDS = {"title": "No: 2", "date": "", "minutes": "45", "authors": "One, Two"}


def loop(editor):
    editor.drag((1, 1), (1, 3), (3, 3), (3, 1), (1, 1))


@pytest.mark.thorough
def test_round_is_scored_when_its_time_is_up(editor):
    editor.page.clock.install()
    editor.open("round.yaml", ROUND, mode=None)
    editor.says("#cover", "Club night")
    editor.says("#cover", "28 points")
    assert editor.page.inner_html("#picture") == editor.page.inner_html("#reasons") == ""
    editor.start_round()
    expect(editor.page.locator("#hint")).to_be_hidden()
    expect(editor.page.locator("#set")).to_be_disabled()
    loop(editor)
    for key in (KEY, "1111"):
        editor.page.clock.fast_forward("05:00")
        editor.turn()
        editor.page.get_by_label("Answer key").press_sequentially(key)
    editor.page.clock.fast_forward("10:00")
    editor.says("#cover h1", "12 of 28 points")
    editor.keyboard.type(" 2 \n")
    for _ in range(2):
        expect(editor.page.locator(".mark .verdict")).to_have_text(["right, by its grid", "right", "wrong", "blank"])
        expect(editor.page.locator(".mark .time")).to_contain_text(["5:0", "5:0", "9:", "0:00"])
        expect(editor.page.locator(".mark.wrong code")).to_have_text(["1111", KEY])
        editor.settle()
        editor.open("round.yaml", mode=None)
        assert KEY not in editor.page.inner_text("body")
        editor.page.get_by_role("button", name="12 of 28 points").click()


@pytest.mark.thorough
def test_practice_never_reaches_a_round(editor):
    editor.open("round.yaml", ROUND, "play")
    loop(editor)
    editor.says("#advice", "Solved")
    editor.start_round()
    editor.keys("Control+z Control+Shift+z Alt+1 Alt+h")
    editor.reload()
    editor.keys("Control+z")
    assert (editor.fills, editor.page.inner_text("#advice")) == ({}, "")
    editor.hand_in()
    editor.says("#cover h1", "0 of 28")
    editor.play()
    editor.says("#clock-about", "Solved")


@pytest.mark.thorough
def test_failed_hand_in_keeps_the_answers(editor):
    editor.open("round.yaml", ROUND)
    editor.start_round()
    loop(editor)
    editor.page.route("**/api/score", lambda route: route.abort())
    editor.hand_in()
    editor.says("#cover", "Your answers are kept")
    editor.reload()
    editor.says("#cover h1", "Not scored yet")
    editor.page.unroute("**/api/score")
    editor.press("Score them")
    editor.says("#cover h1", "5 of 28")


@pytest.mark.thorough
def test_round_keeps_its_puzzles_when_the_file_changes(editor):
    editor.open("round.yaml", ROUND)
    editor.start_round()
    loop(editor)
    (editor.server.folder / "round.yaml").write_text(SUDOKU)
    editor.reload()
    editor.hand_in()
    editor.says("#cover h1", "5 of 28")


@pytest.mark.thorough
def test_two_tabs_play_one_round(visit, server):
    first, second = visit(server), visit(server, as_tab=True)
    first.open("round.yaml", ROUND)
    second.open("round.yaml", mode=None)
    first.start_round()
    loop(first)
    first.settle()
    second.says("#clock-about", "left")
    second.turn()
    finish(second)
    second.hand_in()
    second.says("#cover h1", "12 of 28")
    second.settle()
    first.says("#cover", "12 of 28")
    expect(first.page.locator("#others")).to_be_hidden()


@pytest.mark.thorough
def test_missed_puzzle_leads_to_its_walk_and_another(editor):
    editor.open("round.yaml", f"{HEADER}---\n{SUDOKU}")
    editor.start_round()
    editor.hand_in()
    editor.press("Walk through it")
    editor.says("dialog small", "1 of 4")
    first = editor.page.inner_text(".walk [role=status]")
    editor.press("Next step")
    assert "r" in first != editor.page.inner_text(".walk [role=status]")
    editor.press("Close")
    editor.press("Another like it")
    editor.says("#file", "practice.yaml")
    editor.ready()
    expect(editor.page.locator("#play")).to_have_attribute("aria-pressed", "true")
    editor.save()
    (made,), (old,) = gpasp.load(editor.server.folder / "practice.yaml"), gpasp.loads(SUDOKU)
    assert (made.rows, gpasp.rate(made).difficulty, made.items != old.items) == (4, "easy", True)
    editor.press("Back to round.yaml")
    editor.says("#cover h1", "0 of 1")


@pytest.mark.parametrize(
    "lead",
    [
        "",
        "# Mine.\n",
        "# Mine.\n---\n",
        "round: {title: Old, date: 2020-01-01}  # Mine.\n---\n",
        "round: {rules: {fives: ':- value((1,1), 2).'}}\n---\n",
        "# Mine.\n---\nround:\n    date: 2020\n    rules:\n"
        "      fives: |\n        #const a = 2.\n        :- value((1,1), a).\n---\n",
    ],
)
def test_header_can_be_edited(server, lead):
    text = SUDOKU + "rules: fives\n" * ("fives" in lead)
    (before,) = entries_of(lead + text, gpasp.Library())
    for fields in (FIELDS, dict.fromkeys(FIELDS, "")):
        changed = server.call("head", leads=[lead], header=fields)["lead"]
        assert server.call("cover", leads=[changed], texts=[text])["header"] == fields
        (after,) = entries_of(changed + text, gpasp.Library())
        assert (after.content.genre.carried, changed.count("Mine")) == (
            before.content.genre.carried,
            lead.count("Mine"),
        )


@pytest.mark.thorough
def test_line_up_is_generated_in_the_page(editor):
    page = editor.page
    page.goto(editor.server.address)
    editor.press("Make a round…")
    for row, (genre, size) in enumerate((("sudoku", "4"), ("nothing", "5"))):
        page.get_by_label("Genre", exact=True).nth(row).fill(genre)
        page.get_by_label("Size").nth(row).fill(size)
        page.get_by_label("Level").nth(row).select_option("easy")
    page.get_by_label("Count").first.fill("2")
    page.get_by_label("Points").first.fill("5, 10")
    editor.press("Generate")
    editor.says("dialog .error", "Row 2: unknown genre")
    page.get_by_label("Genre", exact=True).last.fill("akari")
    editor.press("Generate")
    editor.says("#cover", "3. Akari")
    editor.keys("Escape")
    editor.press("Edit the header…")
    page.get_by_label("Minutes").fill("12")
    editor.press("Change")
    editor.says("#cover", "12 minutes")
    editor.save()
    puzzles = gpasp.load(editor.server.folder / "practice.yaml")
    assert [(own.rows, gpasp.solve(own).status) for own in puzzles] == [(4, "unique")] * 2 + [(5, "unique")]
    assert [own.points for own in puzzles[:2]] == [5, 10]


@pytest.mark.thorough
def test_booklet_is_the_one_that_the_command_prints(server, tmp_path):
    def pages(data):
        return [page.render(scale=0.5).to_pil().tobytes() for page in pypdfium2.PdfDocument(data)]

    (tmp_path / "round.yaml").write_text(ROUND)
    assert run("booklet", tmp_path / "round.yaml", "-o", tmp_path / "round.pdf").status == 0
    made = server.call("booklet", text=ROUND, paper="a4", solution=True)
    assert pages(b64decode(made["data"])) == pages((tmp_path / "round.pdf").read_bytes())
