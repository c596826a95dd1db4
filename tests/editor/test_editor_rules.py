"""Nothing is judged, printed or shared as if a puzzle's extra rules or unread sentences were not there."""

from base64 import b64decode

import pypdfium2
import pytest
from playwright.sync_api import expect

import gpasp

from .support import OPEN, SUDOKU

# Of the two solutions of OPEN, this leaves the one that starts with 2.
RULE, KEY, OTHER_KEY = ":- value((1,1), 1).\n", "2134, 3412, 1243, 4321", "1234, 3412, 2143, 4321"
SENTENCE, SECOND = "The four corners sum to 12.", "Have <b>fun</b>!"
UNREAD = f"{SUDOKU}unread:\n- {SENTENCE}\n"
PRINTING = {"paper": "a4", "solution": True, "kind": "svg"}


def with_rule(server, task, rule=RULE, text=OPEN, **request):
    return server.call(task, text=text, rules={"p.rules.lp": rule}, extra="p.rules.lp", **request)


def test_booklet_tells_extra_rules_or_is_refused(server):
    for rule in (RULE, f"%* genre\ntitle: Mine\n*%\n{RULE}"):
        error = with_rule(server, "booklet", rule, **PRINTING)["error"]
        assert (error["file"], "does not tell" in error["cause"]) == ("p.rules.lp", True)
    made = with_rule(server, "booklet", f"%* genre\nrules: No one in the corner.\n*%\n{RULE}", **PRINTING)
    text = " ".join(
        " ".join(
            page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(b64decode(made["data"]))
        ).split()
    )
    assert "No one in the corner." in text and "once in every row" in text and KEY in text


@pytest.mark.parametrize("to", ["penpa", "puzzlink", "sudokupad", "fpuzzles"])
def test_no_link_drops_a_rule(server, to):
    assert "cannot say the rules of p.rules.lp" in with_rule(server, "link", to=to)["error"]["cause"]
    assert ("unread sentences" if to == "puzzlink" else SENTENCE[:-1]) in server.call("link", text=UNREAD, to=to)[
        "error"
    ]["cause"]


def test_pictures_hide_no_doubt(server):
    def drawn(rule):
        return b64decode(with_rule(server, "picture", rule, **PRINTING)["data"]).decode()

    assert "several" in drawn("") and "p.rules.lp" not in drawn("")
    assert "several" not in drawn(RULE) and "p.rules.lp" in drawn(RULE)


def test_play_follows_extra_rules(server):
    assert "p.rules.lp" in with_rule(server, "view")["rules"][-1]
    assert with_rule(server, "check", fills={"r1c1": "1"})["tone"] == "bad"
    assert [with_rule(server, "check", key=key)["solved"] for key in (KEY, OTHER_KEY)] == [True, False]
    hinted = with_rule(server, "hint", fills={}, nudge=False)["fills"]
    assert hinted and hinted.items() <= {"r1c1": "2", "r1c2": "1", "r3c1": "1", "r3c2": "2"}.items()
    parts = [{"text": OPEN, "key": key, "fills": {}} for key in (KEY, OTHER_KEY)]
    assert [mark["verdict"] for mark in with_rule(server, "score", parts=parts)["marks"]] == ["right", "wrong"]


@pytest.mark.parametrize("task", ["complete", "generate"])
def test_making_follows_extra_rules(server, task):
    rule = ":- value((1,C), V), V != C.\n"
    made = with_rule(server, task, rule, "genre: sudoku\nsize: 4\n", difficulty="")["text"]
    (server.folder / "p.yaml").write_text(made)
    (server.folder / "p.rules.lp").write_text(rule)
    result = gpasp.solve(*gpasp.load(server.folder / "p.yaml"))
    assert (result.status, result.solution.to_json()["cells"][0]) == ("unique", list("1234"))


def test_rules_beside_a_foreign_file_pass_the_guard(server):
    (server.folder.parent / "beyond.lp").write_text("a.")
    (server.folder / "p.sdk").write_text(text := ".234\n3.12\n21.3\n432.\n")
    (server.folder / "p.rules.lp").write_text('#include "../beyond.lp".')
    assert "in the genre path" in server.call("split", text=text, file="p.sdk")["error"]["cause"]


@pytest.mark.parametrize(
    ("text", "status", "found"),
    [
        (UNREAD, "unconfirmed", "unique"),
        (UNREAD.replace(SUDOKU, OPEN), "unconfirmed", "multiple"),
        (UNREAD.replace(". 2", "2 2"), "unconfirmed", "none"),
        (f"{UNREAD}expect: {{answer: '{KEY}'}}\n", "unconfirmed", "unique"),
        (f"{UNREAD}expect: {{answer: '{OTHER_KEY}'}}\n", "unique", "unique"),
    ],
)
def test_verdict_agrees_with_the_commands(server, text, status, found):
    report = server.call("verdict", text=text)
    assert (report["status"], report["found"], "error" in report) == (status, found, False)
    assert gpasp.solve(*gpasp.loads(text)).status == status
    assert found != "multiple" or (report["count"], report["exact"]) == (2, True)


@pytest.mark.parametrize("task", ["booklet", "picture", "score", "complete", "generate"])
def test_unconfirmed_puzzle_is_refused(server, task):
    parts = [{"text": UNREAD, "key": "", "fills": {}}]
    assert SENTENCE[:-1] in server.call(task, text=UNREAD, parts=parts, difficulty="", **PRINTING)["error"]["cause"]


def test_unconfirmed_puzzle_is_never_called_solved(server):
    full = {"r1c1": "1", "r2c2": "4", "r3c3": "4", "r4c4": "1"}
    for task, asked in (("check", {"key": OTHER_KEY}), ("check", {"fills": full}), ("hint", {"fills": {}})):
        report = server.call(task, text=UNREAD, nudge=False, **asked)
        assert (report["solved"], SENTENCE[:-1] in report["lines"][0]) == (False, True)
        assert "key" not in asked or report["lines"][1] == "The key is right."


@pytest.mark.thorough
def test_user_confirms_each_sentence(editor):
    file = editor.server.folder / "p.yaml"
    editor.open("p.yaml", f"{UNREAD}- {SECOND}\nexpect: {{answer: '{KEY}'}}\n")
    editor.click(1, 1, "1")
    editor.verdict("unconfirmed", done=True)
    editor.says("#reasons", "One solution under the rules that gpasp knows")
    expect(editor.page.locator("#reasons blockquote")).to_have_text([SENTENCE, SECOND])
    expect(editor.page.get_by_role("button", name="Expect this key")).to_have_count(0)
    for left, status in (((SENTENCE,), "unconfirmed"), ((), "unique")):
        editor.press("It adds no rule")
        editor.verdict(status, done=True)
        editor.save()
        assert gpasp.load(file)[0].unread == left
