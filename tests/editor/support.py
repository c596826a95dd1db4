"""A running `gpasp edit`, and its page as a person uses it."""

import http.client
import json
import os
import re
import signal
import subprocess
import sys
from urllib.parse import quote, urlsplit

from playwright.sync_api import expect

FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
# Each window would otherwise start more processes, one of them for a toolbar that nobody sees.
FLAGS += [
    "--disable-features=InitialWebUI,WebUIReloadButton,WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,"
    "SpareRendererForSitePerProcess,PaintHolding,Translate,OptimizationHints,MediaRouter",
    "--disable-site-isolation-trials",
]
SUDOKU = "genre: sudoku\ngrid: |\n  . 2 3 4\n  3 . 1 2\n  2 1 . 3\n  4 3 2 .\n"
RING = "genre: masyu\npoints: 5\ngrid: [b.., ..., ..b]\n"
OPEN = "genre: sudoku\ngrid: |\n  . . 3 4\n  3 4 1 2\n  . . 4 3\n  4 3 2 1\n"
# The arrow keys that lead from the cursor to the place nearest to a point, or null unless they reach every place.
ROUTE = """async ([place, x, y]) => {
  const { targetsOf, nearest, onward, spell } = await import("./targets.js");
  const targets = targetsOf(place), name = (at) => `${spell(at.cells)} ${at.direction ?? ""}`.trim();
  const routes = new Map([[targets.find((at) => name(at) === where.textContent), []]]);
  for (const [from, route] of routes)
    for (const [way, key] of Object.entries({ N: "Up", E: "Right", S: "Down", W: "Left" })) {
      const to = onward(targets, from, way);
      if (to && !routes.has(to)) routes.set(to, [...route, key]);
    }
  return routes.size === targets.length ? routes.get(nearest(targets, { x, y })) : null;
}"""


class Server:
    def __init__(self, folder, *options, browser=False, command=(sys.executable, "-m", "gpasp")):
        self.folder = folder
        arguments = [*command, "edit", *["--no-browser"] * (not browser), *options]
        own = {name: value for name, value in os.environ.items() if name != "GPASP_PATH"}
        self.process = subprocess.Popen(arguments, cwd=folder, env=own, stdout=subprocess.PIPE, text=True)
        self.process.stdout.readline()
        self.address = self.process.stdout.readline().strip()
        self.port, self.path = urlsplit(self.address).port, urlsplit(self.address).path

    def stop(self, how=signal.SIGINT):
        self.process.send_signal(how)
        self.process.communicate(timeout=30)

    def send(self, path, body=None, **headers):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=120)
        connection.request("GET" if body is None else "POST", path, body, headers)
        return connection.getresponse()

    def call(self, task, **request):
        """All of a task's reports in one."""
        with self.send(f"{self.path}api/{task}", json.dumps(request)) as response:
            reports = [json.loads(line) for line in response if line.strip()]
        return {name: value for report in reports for name, value in report.items()}

    def keep(self, name, text="", base=None, owner="a tab", is_change=True):
        """Store a draft as a tab would. With no `text` (None), the tab has nothing to keep."""
        work = None if text is None else {"name": name, "unsaved": True, "text": text}
        base = base or {"id": "", "revision": 0}
        return self.call("keep", name=name, work=work, base=base, owner=owner, isChange=is_change)


class Editor:
    def __init__(self, page, server):
        self.page, self.server, self.keyboard = page, server, page.keyboard

    def open(self, name, text=None, mode="set"):
        """With no `mode`, the page chooses."""
        if text is not None:
            (self.server.folder / name).write_text(text)
        self.page.goto("about:blank")
        self.page.goto(f"{self.server.address}#file={quote(name)}" + f"&mode={mode}" * bool(mode))
        self.ready()

    def reload(self):
        self.settle()
        self.page.reload()
        self.ready()

    def ready(self):
        expect(self.page.locator("#editor")).to_be_visible()
        shown = ".tool:visible, #cover:visible button, #help:has-text('under Details')"
        expect(self.page.locator(shown).first).to_be_visible()

    def new(self, genre, size, modifiers=()):
        self.page.goto("about:blank")
        self.page.goto(self.server.address)
        expect(self.page.locator(".card").first).to_be_visible()
        self.keyboard.type(genre + "\n")
        self.page.get_by_label("Size").first.wait_for(state="attached")
        self.keyboard.type(size)
        if modifiers:
            self.page.get_by_text("Add modifiers").click()
        for name in modifiers:
            self.page.get_by_label(name, exact=True).check()
        self.press("Start empty")
        self.ready()

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).last.click()

    def tool(self, label):
        self.page.locator("#tools").get_by_role("button", name=label, exact=True).click()

    def pad(self, label):
        self.page.locator("#pad").get_by_role("button", name=label, exact=True).click()

    def pixel(self, row, column):
        """A cell's middle is at whole numbers."""
        script = """([x, y]) => { const at = new DOMPoint(x, y).matrixTransform(board.getScreenCTM());
                                  return [at.x, at.y]; }"""
        return self.page.evaluate(script, [column - 0.5, row - 0.5])

    def click(self, row, column, typed="", **options):
        self.page.mouse.click(*self.pixel(row, column), **options)
        self.keyboard.type(typed)

    def drag(self, *cells):
        mouse = self.page.mouse
        mouse.move(*self.pixel(*cells[0]))
        mouse.down()
        for cell in cells[1:]:
            mouse.move(*self.pixel(*cell), steps=2)
        mouse.up()

    def keys(self, names):
        for name in names.split():
            self.keyboard.press(re.sub(r"\b(Up|Down|Left|Right)$", r"Arrow\1", name))

    def walk_to(self, place, x, y):
        route = self.page.evaluate(ROUTE, [place, x, y])
        assert route is not None, "the arrow keys do not reach every place"
        self.keys(" ".join(route))

    def settle(self):
        self.page.wait_for_function("() => editor.ariaBusy === 'false' && file.ariaBusy === 'false'")

    @property
    def yaml(self):
        return self.page.get_by_label("The puzzle as YAML")

    @property
    def rules(self):
        self.press("Rules")
        return self.page.get_by_label("Rules", exact=True)

    @property
    def text(self):
        self.settle()
        return self.yaml.input_value()

    def says(self, selector, text):
        expect(self.page.locator(selector)).to_contain_text(text)

    def verdict(self, status, done=False):
        self.settle()
        expect(self.page.locator("#verdict")).to_have_attribute("data-status", status)
        if done:
            expect(self.page.locator("#verdict")).to_have_attribute("data-done", "true")

    def save(self):
        self.keys("Control+s")
        self.settle()
        expect(self.page.locator("#file")).not_to_have_class(re.compile("unsaved"))

    def play(self):
        self.press("Play")
        self.settle()
        self.ready()

    def turn(self, name="Next puzzle"):
        self.press(name)
        self.settle()
        self.ready()

    def start_round(self):
        self.press("Round")
        self.press("Play against the clock")
        self.press("Start")
        self.says("#clock-about", "left")
        self.ready()

    def hand_in(self):
        self.press("Hand in")
        self.press("Hand in")

    @property
    def fills(self):
        """Those of the game in view."""
        return self.page.evaluate("async () => (await import('./playing.js')).gameInView().fills")
