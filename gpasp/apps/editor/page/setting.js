/** A setter's tools: one for each key of the genre's header, by its place and its kind of value. */

/** @import {Cell, Gesture, Key, Target, View} from "./messages.js" */
/** @import {Tool} from "./types.js" */
import { showMessage } from "./board.js";
import { inTurn } from "./changes.js";
import { titled } from "./dom.js";
import { anchor, entry, hasPaused } from "./input.js";
import { layout, middle, SIDES, same, sorted, spotOf, targetsOf } from "./targets.js";
import { edit, editAt, shown } from "./view.js";
import { part } from "./work.js";

/** @type {Record<string, string>} */
const HOW = {
  path: "Drag through the cells, or press Space, the arrows and Space.",
  area: "Drag over the cells, or press Space, the arrows and Space.",
  regions: "Drag over cells to make them one region, or click one twice. Erase joins it to a neighbour.",
  figure: "Drag through the first part, and then through the second.",
  pair: "Click between two cells, or drag from one to the other.",
  corner: "Click a corner.",
  node: "Click a corner.",
  point: "Click a cell, a side or a corner.",
  side: "Click beside the grid.",
  sides: "Click beside the grid.",
  diagonal: "Click an arrow beside the grid.",
};
/** The first part of a figure, until the second is drawn. @type {{key: string, cells: Cell[]} | null} */
let begun = null;
document.addEventListener("abandon", () => (begun = null));

/** The four sides share a tool. @param {View} view @returns {Tool[]} */
export function settingTools(view) {
  const sides = view.tools.filter((key) => key.place === "side");
  const own = view.tools.filter((key) => !sides.slice(1).includes(key));
  const targets = (/** @type {Key} */ key) =>
    key.place === "side"
      ? layout.side.filter((target) => sides.some(({ name }) => name === placed(key, target).key))
      : targetsOf(key.place);
  const tools = own.map((key) => toolOf(key, targets(key)));
  return [...tools.filter((tool) => tool.targets.length), ...(view.holes ? [puncher()] : [])];
}

/** A target as the server wants it. @param {Key} key @param {Target} target */
const placed = (key, { cells, direction }) => ({
  key: key.place === "side" ? SIDES[direction ?? ""] : key.name,
  cells,
  direction,
});

/** @returns {Tool} */
function puncher() {
  const punch = (/** @type {Cell[]} */ cells, on = !spotOf(cells[0])?.hole) =>
    editAt(middle(cells.slice(-1)), { do: "holes", cells, on });
  return {
    name: "the holes",
    label: "Holes",
    help: "Click or drag to take cells out of the board, and again to put them back.",
    targets: layout.cell,
    path: { area: true, tapped: true, holes: true },
    stroke: (cells) => inTurn(() => punch(cells)),
    erase: (target) => inTurn(() => punch(target.cells, false)),
  };
}

/** @param {Key} key @param {Target[]} targets @returns {Tool} */
function toolOf(key, targets) {
  const isDrawn = ["path", "area", "figure", "regions"].includes(key.place);
  const isTyped = !!key.value || key.pad.length > 0;
  const how = HOW[key.place] ?? (key.value ? "Click a cell." : "Click a cell, and again to change it.");
  const label = key.place === "side" ? "Outside clues" : key.name === "grid" ? "Cells" : titled(key.name);
  const about = key.about || key.wanted;
  return {
    name: key.name,
    label,
    help: `${how} ${key.value ? "Then type." : ""} ${about && `${label}: ${about}.`}`,
    targets,
    pad: key.pad.map((text) => [text, key.value ? text : titled(key.signs[text])]),
    path: {
      slanted: key.place !== "area" && key.place !== "regions",
      area: key.place === "area" || key.place === "regions",
      tapped: !isDrawn,
    },
    stroke: isDrawn || key.place === "pair" ? (cells, joins) => drawn(key, cells, joins) : undefined,
    tap: (target, at) => {
      if (key.place === "figure" && (key.headed || !itemAt(key, target.cells[0]))) drawn(key, target.cells, false);
      else if (key.place === "regions" && at && same(target.cells[0], anchor)) drawn(key, target.cells, false);
      else if (!isDrawn && !key.value) inTurn(() => editAt(target, { do: "toggle", ...placed(key, target) }));
    },
    type: isTyped ? (target, text) => typed(key, target, (before) => (text === "." ? "" : before + text)) : undefined,
    erase: (target, { backspace }) => typed(key, target, (before) => (backspace ? before.slice(0, -1) : ""), backspace),
    selected:
      isDrawn && !key.steps
        ? (target) => (begun?.key === key.name ? begun.cells : (itemAt(key, target.cells[0])?.cells ?? []))
        : undefined,
  };
}

/** @param {Key} key @param {Cell} cell */
const itemAt = (key, cell) =>
  shown.view?.items.findLast((item) => item.key === key.name && item.cells.some((own) => same(cell, own)));

/** @param {Key} key @param {Target} target @param {(before: string) => string} next */
function typed(key, target, next, gently = false) {
  const own = entry;
  const afresh = !["list", "tuple", "pointer"].includes(key.value ?? "");
  const isLate = hasPaused() && (key.value === "number" || key.value === "integer") && !gently;
  const isMinus = () => key.value === "integer" && own.typed.endsWith("-");
  inTurn(async () => {
    // A minus sign starts a number, and waits for its digits.
    own.typed = next((isLate && !isMinus()) || own.state !== part().text ? "" : own.typed);
    if (isMinus()) own.typed = "-";
    try {
      /** @type {Gesture} */
      const gesture = {
        ...placed(key, target),
        cells: own.cells ?? target.cells,
        do: own.typed ? "type" : "erase",
        value: own.typed,
        afresh,
        gently,
      };
      own.typed = (await edit(gesture, own.typed && JSON.stringify(placed(key, target)))).typed ?? own.typed;
    } catch (error) {
      // A value of several parts is not wrong for being unfinished.
      const isOpen = afresh
        ? isMinus() || (!!own.typed && key.pad.some((text) => text !== own.typed && text.startsWith(own.typed)))
        : [...own.typed.toUpperCase()].every((sign) => key.pad.join("").toUpperCase().includes(sign));
      if (isOpen && own === entry)
        showMessage(target, `${own.typed} is not a whole clue yet: ${key.about || key.wanted}`, "calm");
      else showMessage(target, /** @type {Error} */ (error).message);
      if (!isOpen) own.typed = afresh ? "" : own.typed;
    }
    own.state = part().text;
  });
}

/** @param {Key} key @param {Cell[]} cells @param {boolean} joins */
function drawn(key, cells, joins) {
  const at = middle(cells.slice(-1));
  const onto = (joins && anchor) || null;
  const isPair = key.place === "pair" || (key.steps && !!key.value);
  const pair = key.pointed ? cells.slice(0, 2) : sorted(cells.slice(0, 2));
  if (isPair && !pair[1]) return;
  if (key.value && (isPair || (key.place === "path" && !onto))) {
    entry.cells = isPair ? pair : cells;
    return showMessage(at, "Now type its value.", "calm");
  }
  inTurn(async () => {
    if (isPair) return editAt(at, { do: "toggle", key: key.name, cells: pair });
    /** @type {Gesture} */
    const gesture = { do: "draw", key: key.name, cells, onto };
    if (key.place === "figure" && !onto) {
      const first = begun?.key === key.name ? begun.cells : null;
      begun = first ? null : { key: key.name, cells };
      if (!first)
        return showMessage(
          at,
          key.headed ? "Now drag a path out of it." : "Now drag its twin, in the same order.",
          "calm",
        );
      Object.assign(gesture, { cells: first, more: [cells] });
    }
    await editAt(at, gesture);
  });
}
