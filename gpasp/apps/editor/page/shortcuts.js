/** What the top bar's buttons and the keyboard's shortcuts do, and the page's own help. */

/** @import {Mode, Work} from "./messages.js" */
import { showMessage } from "./board.js";
import { changed, inTurn } from "./changes.js";
import { enterTyped } from "./details.js";
import { byId, dialog, h, inputOf } from "./dom.js";
import { remove } from "./files.js";
import { canUndoIn, undoIn } from "./games.js";
import { showHome } from "./home.js";
import { nextTool } from "./input.js";
import { openPane } from "./panes.js";
import { advise, gameInView } from "./playing.js";
import { running } from "./rounds.js";
import { discard, save, saveAs } from "./saving.js";
import { share } from "./share.js";
import { make } from "./verdict.js";
import { canUndoText, undoText, work } from "./work.js";

/** @param {() => Partial<Pick<Work, "index" | "mode">>} wanted */
const go = (wanted) =>
  inTurn(() => {
    const values = wanted();
    if (!work.parts[values.index ?? 0] || (running() && (values.mode ?? "play") !== "play")) return;
    Object.assign(work, values);
    showMessage();
    changed();
  });
/** @param {Mode} mode */
const enter = (mode, pane = "") =>
  go(() => ({ mode })).then(() => (pane ? openPane(pane) : byId("board").focus({ preventScroll: true })));
/** @param {number} by */
const turn = (by) => go(() => ({ index: work.index + by }));
/** A running round's file stays as it is. @param {() => unknown} action */
const unlessTimed = (action) => () => running() || action();

/** In Play it is the game's own history, and never the file's. */
export function canUndo(redo = false) {
  const game = gameInView();
  return work.mode === "play" ? !!game && canUndoIn(game, redo) : canUndoText(redo);
}

function undo(redo = false) {
  const game = gameInView();
  if (game) undoIn(game, redo);
  else if (work.mode !== "play") inTurn(() => work.mode === "play" || undoText(redo));
}

/** Each with its keys, and the id of its button if it has one. @type {[string, string, () => unknown, string?][]} */
const ACTIONS = [
  ["Ctrl+S", "Save", unlessTimed(() => inTurn(save)), "save"],
  ["Ctrl+Shift+S", "Save as", unlessTimed(saveAs)],
  ["Ctrl+O", "Open, or start a new file", () => showHome(), "open"],
  ["Ctrl+Z", "Undo", () => undo(), "undo"],
  ["Ctrl+Shift+Z", "Redo", () => undo(true), "redo"],
  ["Alt+1", "Set, with the solution in view", () => enter("set"), "set"],
  ["Alt+2", "Play", () => enter("play"), "play"],
  ["Alt+3", "The round: its clock, scores and booklet", () => go(() => ({ mode: "round" })), "round"],
  ["Alt+Y", "Edit the YAML", () => enter("set", "yaml")],
  ["Alt+I", "Edit the details", () => enter("set", "details")],
  ["Alt+R", "Edit the rules", () => enter("set", "rules")],
  [
    "Alt+C",
    "Complete the draft, or check your grid",
    () => (work.mode === "set" ? make("complete") : advise("check", {})),
  ],
  ["Alt+G", "Generate", () => work.mode === "set" && make("generate")],
  ["Alt+N", "Nudge", () => advise("hint", { nudge: true })],
  ["Alt+H", "Hint", () => advise("hint", { nudge: false })],
  ["Alt+J", "Previous puzzle", () => turn(-1), "previous"],
  ["Alt+K", "Next puzzle", () => turn(1), "next"],
  ["Alt+A", "Add a puzzle", unlessTimed(() => showHome(true)), "add"],
  ["Alt+S", "Share", unlessTimed(share), "share"],
  ["F1", "Help", showHelp, "keys"],
];
const ON_THE_GRID = [
  ["Arrows", "Move; Home, End, Page Up and Page Down go slantwise"],
  ["[ and ]", "Previous and next tool"],
  ["Space", "Put a mark, or begin and end a stroke"],
  ["Shift+Arrows", "Draw one step further"],
  ["Shift+Enter", "End a stroke, adding it to the last one"],
  ["Delete", "Erase, as the right button does"],
  ["Escape", "Give up a stroke or an entry"],
];
const ABOUT = [
  [
    "Set",
    "Choose a tool above the grid; the line below the grid says how it works. After each clue you see the verdict.",
  ],
  [
    "Play",
    "Your game is kept by itself, and never changes the file. It ends with the last right entry. r2c3 is row 2, column 3. A hint tints what it names, and draws in green what it proposes.",
  ],
  ["Round", "Play all puzzles of the file against the clock, reopen your scores, or print the booklet."],
];

function showHelp() {
  const rows = [...ON_THE_GRID, ...ACTIONS].map(([keys, what]) => h("p", {}, h("kbd", {}, String(keys)), String(what)));
  const about = ABOUT.map(([name, text]) => h("p", {}, h("b", {}, `${name}. `), text));
  dialog("Help", [...about, h("div", { className: "keys" }, ...rows)]);
}

byId("file").onclick = () =>
  dialog(work.name, [], {
    "Save as…": saveAs,
    ...(work.parts[1] && work.mode === "set" && { "Remove this puzzle": () => inTurn(remove) }),
    "Drop unsaved changes…": discard,
  });
byId("puzzles").onchange = () => {
  const index = +inputOf("puzzles").value;
  go(() => ({ index }));
};
addEventListener("keydown", (event) => {
  if (document.querySelector("dialog") || byId("editor").hidden) return;
  if (event.target === byId("board") && "[]".includes(event.key)) return nextTool(event.key === "]" ? 1 : -1);
  const name = event.altKey ? event.code.replace(/^Key|^Digit/, "") : event.key.toUpperCase();
  const keys = `${event.ctrlKey || event.metaKey ? "Ctrl+" : ""}${event.altKey ? "Alt+" : ""}${event.shiftKey ? "Shift+" : ""}${name}`;
  const action = ACTIONS.find(([own]) => own === keys.replace("Ctrl+Y", "Ctrl+Shift+Z"));
  // On some keyboards, Alt types characters that a text needs.
  const isTyping =
    event.altKey && /^(INPUT|TEXTAREA)$/.test(/** @type {Element} */ (event.target).tagName) && !/^\w$/.test(event.key);
  if (!action || isTyping) return;
  event.preventDefault();
  enterTyped();
  action[2]();
});
for (const [keys, what, action, id] of ACTIONS) {
  if (id) Object.assign(byId(id), { onclick: () => action(), title: `${what} (${keys})` });
}
// After these, typing goes on in the grid.
for (const id of ["undo", "redo", "previous", "next", "nudge", "hint", "check"])
  byId(id).addEventListener("click", (event) => event.detail && byId("board").focus({ preventScroll: true }));
