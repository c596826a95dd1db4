"""The page fits phones, tablets and desks, and works in Firefox."""

import pytest
from playwright.sync_api import expect

from .support import RING, SUDOKU
from .test_editor_game import finish
from .test_editor_links import BAD, UNTOLD
from .test_editor_round import ROUND, loop

# The controls and texts that lie over one another, or reach past the window.
CLASHES = """() => {
  const root = document.querySelector("dialog") ?? document.body;
  // What is scrolled out of its pane does not show.
  const boxOf = (own) => {
    const box = own.getBoundingClientRect().toJSON();
    for (let pane = own.parentElement; pane !== document.body; pane = pane.parentElement) {
      if (getComputedStyle(pane).overflowY === "visible") continue;
      const { top, bottom } = pane.getBoundingClientRect();
      Object.assign(box, { top: Math.max(top, box.top), bottom: Math.min(bottom, box.bottom) });
    }
    return box;
  };
  const shown = [...root.querySelectorAll("button, input, select, textarea, h1, h2, h3, p, small, #board, .walk img")]
    .filter((own) => own.checkVisibility({ visibilityProperty: true }))
    .map((own) => [own, boxOf(own)]).filter(([, box]) => box.width && box.height);
  const name = (own) => own.id || own.textContent.slice(0, 30) || own.tagName;
  const share = (a, b, low, high) => Math.min(a[high], b[high]) - Math.max(a[low], b[low]) > 1;
  const meet = (a, b) => share(a, b, "left", "right") && share(a, b, "top", "bottom");
  return shown.flatMap(([own, box], at) => [
    ...(box.left < 0 || box.right > document.documentElement.clientWidth ? [name(own)] : []),
    ...shown.slice(at + 1).filter(([other, its]) => !own.contains(other) && meet(box, its))
      .map(([other]) => `${name(own)} / ${name(other)}`),
  ]);
}"""
SIZES = [(390, 844), (768, 1024), (1280, 800)]


def visit_at(visit, server, width, height):
    is_touched = width < 1000
    return visit(server, viewport={"width": width, "height": height}, has_touch=is_touched, is_mobile=is_touched)


@pytest.mark.thorough
@pytest.mark.parametrize(("width", "height"), SIZES)
def test_nothing_overlaps(visit, server, width, height):
    editor = visit_at(visit, server, width, height)
    page = editor.page

    def look(selector, *presses):
        for name in presses:
            editor.press(name)
        expect(page.locator(selector).first).to_be_visible()
        assert page.evaluate(CLASHES) == []

    editor.open("a round with a rather long name.yaml", ROUND, mode=None)
    look("#cover table")
    look("dialog .fields", "Edit the header…")
    editor.press("Cancel")
    editor.play()
    editor.turn()
    look(".conclusion", "Hint")
    editor.start_round()
    look("#hand-in")
    editor.hand_in()
    look(".mark .row")
    look(".walk img[src]", "Walk through it")
    look(".tool", "Close", "Set", "Next puzzle")
    editor.click(1, 1, "2")
    editor.verdict("none", done=True)
    look(".offer")
    look("#field-size", "Details")
    look("#predicates button", "Rules")
    look("dialog select", "Share")
    look(".keys", "Close", "Help")
    look(".card", "Close", "Open, or start a new file")
    look(".slots", "Make a round…")
    editor.press("Cancel")
    page.locator("#paste").fill(f"{UNTOLD}\n{BAD}")
    look(".reading img", "Open")


@pytest.mark.thorough
@pytest.mark.parametrize(("width", "height"), SIZES)
def test_grid_and_a_hints_conclusion_are_in_view_together(visit, server, width, height):
    editor = visit_at(visit, server, width, height)
    editor.open("p.yaml", server.call("new", genre=["killer-sudoku"], size="", example=True)["text"], "play")
    editor.press("Hint")
    for selector in (".conclusion b", ".conclusion button", "#board"):
        expect(editor.page.locator(selector)).to_be_in_viewport(ratio=1)


@pytest.mark.thorough
def test_phone_plays_by_touch(visit, server):
    editor = visit_at(visit, server, *SIZES[0])
    editor.open("p.yaml", f"{RING}---\n{SUDOKU}", "play")
    page, screen = editor.page, editor.page.context.new_cdp_session(editor.page)
    stroke = [("touchMove", [cell]) for cell in ((1, 3), (3, 3), (3, 1), (1, 1))]
    for kind, cells in (("touchStart", [(1, 1)]), *stroke, ("touchEnd", [])):
        points = [dict(zip("xy", editor.pixel(*cell), strict=True)) for cell in cells]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    page.get_by_role("button", name="On to the next").tap()
    for at, digit in enumerate("1441", 1):
        key = page.locator("#pad").get_by_role("button", name=digit)
        expect(key).to_be_visible()
        page.touchscreen.tap(*editor.pixel(at, at))
        key.tap()
    editor.says("#clock-about", "Solved")


@pytest.mark.thorough
def test_setting_and_playing_in_firefox(visit, server, firefox):
    editor = visit(server, program=firefox)
    editor.open("p.yaml", f"{SUDOKU}---\n{RING}")
    editor.click(1, 1, "2")
    editor.verdict("none")
    editor.keys("Control+z")
    editor.verdict("unique")
    editor.play()
    finish(editor)
    editor.press("On to the next")
    editor.says("#help", "Drag")
    editor.reload()
    loop(editor)
    editor.says("#advice", "Solved")
