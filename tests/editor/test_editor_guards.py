"""The server lets nobody else in, and nothing out of its folder."""

import json
import signal
import subprocess
import sys
import time
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

import psutil
import pytest

from .support import SUDOKU

SECRET = "secret_beyond_the_folder"
ENDLESS = "waste(1..30000). :- waste(A), waste(B), waste(C), A * B * C = 7, A + B + C = 1."


def judged(server, rules):
    return server.call("verdict", text=SUDOKU, rules={"p.rules.lp": rules}, extra="p.rules.lp")


def test_listens_on_loopback_only(server):
    listening = [own.laddr for own in psutil.Process(server.process.pid).net_connections() if own.status == "LISTEN"]
    assert listening == [("127.0.0.1", server.port)]


@pytest.mark.parametrize("rest", ["", "main.js", "api/list"])
def test_needs_the_token(server, rest):
    body = "{}" if "api" in rest else None
    assert len(server.path) > 30
    assert server.send(server.path + rest, body).status == 200
    for start in ("/", "/wrong/", server.path[:-2] + "/", server.path[:-1] + "x/", f"//{server.path}"):
        assert server.send(start + rest, body).status == 403


@pytest.fixture
def opened(start, tmp_path_factory, monkeypatch):
    """A server that has started a browser, and the file that this browser was given."""
    home = tmp_path_factory.mktemp("home")
    (program := home / "browser").write_text('#!/bin/sh\necho "$@" > "$0.part" && mv "$0.part" "$0.arguments"\n')
    program.chmod(0o700)
    monkeypatch.setenv("BROWSER", str(program))
    monkeypatch.setenv("HOME", str(home))
    server, record = start(browser=True), program.with_suffix(".arguments")
    assert any(record.exists() or time.sleep(0.05) for _ in range(1200))
    (address,) = record.read_text().split()
    assert address.startswith("file:") and server.path.strip("/") not in address
    return server, Path(url2pathname(urlsplit(address).path))


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in for a browser is a shell script")
def test_browser_gets_a_private_file_and_no_token(visit, opened):
    server, file = opened
    assert (file.stat().st_mode & 0o777, file.parent.stat().st_mode & 0o777) == (0o600, 0o700)
    editor = visit(server)
    editor.page.goto(file.as_uri(), wait_until="commit")
    editor.says("#files", "No puzzle files yet")
    assert (editor.page.url, file.parent.exists()) == (server.address, False)


@pytest.mark.thorough
@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in for a browser is a shell script")
@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM])
def test_unused_private_file_goes_with_the_server(opened, how):
    server, file = opened
    assert server.send(server.path).status == 200 and file.exists()
    server.stop(how)
    assert not file.parent.exists()


def test_refuses_other_hosts_and_origins(server):
    def status(**headers):
        return server.send(f"{server.path}api/list", "{}", **headers).status

    own = f"localhost:{server.port}"
    assert status(Host=own, Origin=f"http://{own}") == 200
    for host in (f"other.invalid:{server.port}", "127.0.0.1:1", "127.0.0.1"):
        assert status(Host=host) == status(Host=host, Origin=f"http://{host}") == 403
    for origin in ("http://other.invalid", "null", "http://127.0.0.1:1", f"https://127.0.0.1:{server.port}"):
        assert status(Origin=origin) == 403


def test_serves_only_the_page(server):
    assert server.send(server.path + "../server.py").status == 404
    assert server.send(server.path + "%2e%2e/server.py").status == 404
    assert "default-src 'self'" in server.send(server.path).headers["content-security-policy"]


@pytest.mark.parametrize("body", ["[]", "{", "{}", '{"name": 3}'])
def test_malformed_request_gets_an_answer(server, body):
    assert "malformed" in json.load(server.send(f"{server.path}api/read", body))["error"]["cause"]


@pytest.mark.parametrize(
    "name", ["../beyond.yaml", "{outside}/beyond.yaml", "link.yaml", "door/beyond.yaml", "lost.yaml"]
)
def test_reads_and_writes_only_in_its_folder(server, name):
    outside = server.folder.parent
    (outside / "beyond.yaml").write_text(SECRET)
    (server.folder / "link.yaml").symlink_to(outside / "beyond.yaml")
    (server.folder / "lost.yaml").symlink_to(outside / "new.yaml")
    (server.folder / "door").symlink_to(outside)
    name = name.format(outside=outside)
    for answer in (
        server.call("read", name=name),
        server.call("save", files={name: {"text": "changed", "version": None}}),
        server.keep(name),
        server.call("drafts", name=name),
        server.call("split", file=name, text="foreign"),
        server.call("verdict", text=SUDOKU, rules={name: "a."}, extra=name),
    ):
        assert "outside the folder" in answer["error"]["cause"]
    assert server.call("list")["files"] == []
    assert (outside / "beyond.yaml").read_text() == SECRET
    assert not (outside / "new.yaml").exists()


@pytest.mark.parametrize("name", ["run.sh", "notes.txt", ".hidden.yaml"])
def test_writes_only_puzzles_and_rules(server, name):
    assert "error" in server.call("save", files={name: {"text": "x", "version": None}})
    assert not list(server.folder.iterdir())


def test_drafts_do_not_follow_a_link(server, tmp_path):
    (server.folder / ".gpasp-drafts").symlink_to(tmp_path)
    assert "leads out" in server.keep("p.yaml")["error"]["cause"]
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    "name", ["../beyond.lp", "{outside}/beyond.lp", "link.lp", "../../" * 9 + "{outside}/beyond.lp"]
)
def test_rules_include_only_from_the_genre_path(server, name):
    outside = server.folder.parent
    (outside / "beyond.lp").write_text(f"%* genre\ntitle: {SECRET}\n*%\n:- not {SECRET}.")
    (server.folder / "link.lp").symlink_to(outside / "beyond.lp")
    error = judged(server, f'\n#include "{name.format(outside=outside)}".')["error"]
    assert (error["file"], error["line"]) == ("p.rules.lp", 2)
    assert "in the genre path" in error["cause"]
    assert "outside the genre path" in server.call("verdict", text="genre: link\nsize: 4")["error"]["cause"]


def test_rules_may_include_from_the_genre_path(server):
    (server.folder / "shared.lp").write_text(":- value((1,1), 1).")
    assert judged(server, '#include "lib/grid.lp". #include "shared.lp".')["status"] == "none"


def test_rules_run_no_scripts(server):
    error = judged(server, f'#script (python)\nopen("{server.folder}/ran", "w")\n#end.')["error"]
    assert (error["line"], "scripts" in error["cause"]) == (1, True)
    assert not (server.folder / "ran").exists()


def test_time_is_capped(start):
    server = start("--timeout", "0.5")
    assert "more than 0.5 seconds" in judged(server, ENDLESS)["error"]["cause"]
    assert server.call("split", text=SUDOKU)["parts"]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux caps memory")
def test_memory_is_capped(start):
    server = start("--memory", "200")
    assert "more memory" in judged(server, "waste(1..20000000).")["error"]["cause"]
    assert judged(server, "")["status"] == "unique"


def test_leaving_ends_the_work(server):
    def workers():
        return {worker for child in psutil.Process(server.process.pid).children() for worker in child.children()}

    request = {"text": SUDOKU, "rules": {"p.rules.lp": ENDLESS}, "extra": "p.rules.lp"}
    with server.send(f"{server.path}api/verdict", json.dumps(request), Connection="close") as response:
        assert response.readline() == b"\n"
        before = workers()
    assert any(psutil.wait_procs(before, 0.1)[0] for _ in range(300))


def test_text_stays_text(editor):
    markup = "<img src=x onerror=alert(1)><b>bold</b>"
    header = f"%* genre\ntitle: '{markup}'\nrules: '{markup}'\nkeys:\n  spots: {{place: cell, about: '{markup}'}}\n*%\n"
    drawn = f'#program draw.\ndraw_text((1,1), "{markup}").'
    (editor.server.folder / "odd.lp").write_text(f'{header}#include "sudoku.lp".\n% {markup}\n:- cell(_).\n{drawn}')
    editor.open("<i>p.yaml", SUDOKU.replace("sudoku", f"odd\ntitle: '{markup}'"))
    editor.tool("Spots")
    for place in ("#puzzles", "#genre", "#told-rules", "#help", "#reasons blockquote", "#picture"):
        editor.says(place, markup)
    editor.press("Open, or start a new file")
    editor.keyboard.type("odd")
    editor.says("#gallery", markup)
    editor.says("#files", "<i>p.yaml")
    assert editor.page.locator("img[src=x], i, b:text('bold')").count() == 0


def test_solving_imports_nothing_of_the_editor(tmp_path):
    (tmp_path / "p.yaml").write_text(SUDOKU)
    command = [sys.executable, "-X", "importtime", "-m", "gpasp", "solve", tmp_path / "p.yaml"]
    imported = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "clingo" in imported
    assert not [name for name in ("apps.editor", "starlette", "uvicorn") if name in imported]
