/** What to show after each change, and what to open first. */

/** @import {Mode} from "./messages.js" */
import { call } from "./api.js";
import { grid, showPicture } from "./board.js";
import { inTurn, onChange } from "./changes.js";
import { showClock } from "./clock.js";
import { showCover } from "./cover.js";
import { byId, fill, h, inputOf } from "./dom.js";
import { draft } from "./drafts.js";
import { open } from "./files.js";
import { leaveHome, showHome } from "./home.js";
import { offer } from "./input.js";
import { showOthers } from "./others.js";
import { openPane, showPanes } from "./panes.js";
import { leavePlay, showPlay } from "./playing.js";
import { showOrigin } from "./practising.js";
import { running } from "./rounds.js";
import { settingTools } from "./setting.js";
import { canUndo } from "./shortcuts.js";
import { useLayout } from "./targets.js";
import { findings, judge, showVerdict } from "./verdict.js";
import { isCurrent, shown } from "./view.js";
import { isUnsaved, part, work } from "./work.js";

/** @type {Mode[]} */
const MODES = ["set", "play", "round"];
let pictureOf = "";

/** A reload comes back to this tab's own draft, and to what it had in view. */
function showAddress() {
  const place = { file: work.name, puzzle: String(work.index + 1), mode: work.mode };
  const hash = `#${new URLSearchParams({ ...place, ...(draft.base.id && { draft: draft.base.id }) })}`;
  if (part() && hash !== location.hash) history.replaceState(null, "", hash);
}

function showBar() {
  document.title = `${isUnsaved() ? "• " : ""}${work.name} – gpasp`;
  showAddress();
  Object.assign(byId("file"), { textContent: work.name, className: isUnsaved() ? "quiet unsaved" : "quiet" });
  const labels = work.parts.map((own, index) => `${work.parts[1] ? `${index + 1}. ` : ""}${own.label}`);
  const list = byId("puzzles");
  if (list.textContent !== labels.join(""))
    fill(list, ...labels.map((label, index) => h("option", { value: String(index) }, label)));
  inputOf("puzzles").value = String(work.index);
  const off = { undo: !canUndo(), redo: !canUndo(true), previous: !work.index, next: !work.parts[work.index + 1] };
  for (const [id, isOff] of Object.entries(off)) inputOf(id).disabled = isOff;
  for (const id of ["set", "round", "share", "add", "save", "file"]) inputOf(id).disabled = !!running();
  for (const mode of MODES) byId(mode).ariaPressed = String(mode === work.mode);
  Object.assign(byId("editor").dataset, { mode: work.mode, timed: String(!!running()) });
}

function show() {
  judge(show);
  if (!part()) return void (byId("home").hidden && showHome(!!work.name));
  const { view, fault } = shown;
  showBar();
  // Not for a moment may one puzzle's picture, or a solution, stand where another is meant.
  const of = JSON.stringify([work.name, work.index, work.mode]);
  if (of !== pictureOf || !view) showPicture("");
  pictureOf = of;
  if (work.mode !== "play") leavePlay();
  if (work.mode === "round") return showCover();
  byId("stage").dataset.state = fault && isCurrent() ? "broken" : "";
  byId("board").dataset.status = (work.mode === "set" && findings.found) || "";
  const isOutside = work.mode === "set" && view?.tools.some((key) => /side|diagonal/.test(key.place));
  grid.margin = isOutside ? 1.5 : 0.25;
  if (view?.layout) useLayout(view.layout);
  byId("genre").textContent = view ? `${view.genre}, ${view.rows}×${view.columns}` : "";
  fill(byId("told-rules"), ...(view?.rules ?? []).map((text) => h("p", {}, text)));
  if (work.mode === "play") {
    showPlay();
    showOrigin();
    return showClock();
  }
  const tools = view ? settingTools(view) : [];
  offer(tools);
  if (view && !tools.length) byId("help").textContent = "Nothing is set on this grid. Type the clues under Details.";
  if (view) showPicture((isCurrent() && findings.svg) || view.svg);
  showVerdict();
  showPanes();
}

document.addEventListener("answered", () => {
  if (!document.querySelector("dialog[open]") && !byId("editor").hidden) byId("board").focus({ preventScroll: true });
});
document.addEventListener("kept", showAddress);
document.addEventListener("kept", showOthers);
onChange(show);
openPane("yaml", false);
inTurn(async () => {
  const address = new URLSearchParams(location.hash.slice(1));
  const name = address.get("file") ?? (await call("list", {})).first;
  const mode = MODES.find((own) => own === address.get("mode"));
  const index = address.has("puzzle") ? Number(address.get("puzzle")) - 1 : undefined;
  try {
    if (name) await open(name, { draft: address.get("draft"), index, mode });
  } finally {
    leaveHome();
  }
});
