import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from .support import FLAGS, Editor, Server

LOCAL = ("http://127.0.0.1:", "blob:", "file:")


def installed(*names):
    if not (path := next(filter(None, map(shutil.which, names)), None)):
        reason = f"the editor's page is not tested in {names[0]}, since that is not on PATH"
        (pytest.fail if os.environ.get("GPASP_NEEDS_BROWSER") else pytest.skip)(reason)
    return path


@pytest.fixture(scope="session")
def driver():
    expect.set_options(timeout=60_000)
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(driver):
    return driver.chromium.launch(executable_path=installed("chromium", "chromium-browser"), args=FLAGS)


@pytest.fixture
def firefox(driver):
    """An ordinary one, which is driven through WebDriver BiDi."""
    own = driver.firefox.launch(channel="moz-firefox", executable_path=installed("firefox-esr", "firefox"))
    yield own
    own.close()


@pytest.fixture(scope="session")
def running(tmp_path_factory):
    folder = tmp_path_factory.mktemp("outside") / "puzzles"
    folder.mkdir()
    server = Server(folder)
    yield server
    server.stop()


@pytest.fixture
def server(running):
    """One server for all tests, with an empty folder for each."""
    for path in running.folder.iterdir():
        shutil.rmtree(path) if path.is_dir() and not path.is_symlink() else path.unlink()
    return running


@pytest.fixture
def start(tmp_path):
    """Starts servers of the test's own."""
    servers = []

    def started(*options, **how):
        servers.append(Server(tmp_path, *options, **how))
        return servers[-1]

    yield started
    for own in servers:
        if own.process.poll() is None:
            own.stop()


@pytest.fixture
def visit(browser):
    """Opens pages, and fails if one has an error or asks anything of another server."""
    contexts, faults = [], []

    def visited(server, as_tab=False, program=browser, **options):
        if not as_tab:
            usual = {"viewport": {"width": 1300, "height": 900}, "reduced_motion": "reduce"}
            contexts.append(program.new_context(**usual | options))
        page = contexts[-1].new_page()
        page.set_default_timeout(60_000)
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on("request", lambda asked: asked.url.startswith(LOCAL) or faults.append(asked.url))
        page.on(
            "dialog", lambda dialog: dialog.accept() if dialog.type == "beforeunload" else faults.append(dialog.type)
        )
        return Editor(page, server)

    yield visited
    for context in contexts:
        # What a page stores as it closes would reach the next test's folder.
        for page in context.pages:
            page.evaluate("() => { window.fetch = () => new Promise(() => {}); }")
        context.close()
    assert not faults


@pytest.fixture
def editor(visit, server):
    return visit(server)
