/** The list of tools, and the pointer, the keyboard and the keypad as the chosen tool's gestures. */

/** @import {Cell, Point, Target} from "./messages.js" */
/** @import {Tool} from "./types.js" */
import { pointOf, showCursor, showMessage, showSlots } from "./board.js";
import { button, byId, fill, h } from "./dom.js";
import { recall, remember } from "./tab.js";
import { distance, layout, nearest, onward, same, spell, spotOf } from "./targets.js";
import { work } from "./work.js";

/** @type {Record<string, string>} */
const WAYS = {
  ArrowUp: "N",
  ArrowRight: "E",
  ArrowDown: "S",
  ArrowLeft: "W",
  PageUp: "NE",
  PageDown: "SE",
  End: "SW",
  Home: "NW",
};
// After so many milliseconds, a digit starts a number of its own.
const PAUSE = 1500;
const board = byId("board");
/** @type {Tool[]} */
let tools = [];
/** @type {Tool | undefined} */
let tool;
/** @type {Target | undefined} */
let cursor;
/** @type {Cell[]} */
let stroke = [];
/** @type {Point | null} */
let pressed = null;
/**
 * What has been typed at the cursor, and any stroke that awaits its value. It is a new object after every move.
 * What is typed goes on only from the state that it has brought about.
 * @type {{typed: string, cells?: Cell[], at?: number, state?: unknown}}
 */
export let entry = { typed: "" };
/** The cell that was selected before the stroke began. @type {Cell | undefined} */
export let anchor;

let [offeredOn, offeredFor] = [layout, ""];

/** Whether the last key is long ago. Each key asks once. */
export function hasPaused() {
  const [last, now] = [entry.at ?? 0, Date.now()];
  entry.at = now;
  return now - last > PAUSE;
}

/** Each puzzle keeps its chosen tool, for setting and for playing. @param {Tool[]} offered */
export function offer(offered) {
  const describe = (/** @type {Tool[]} */ list) => JSON.stringify(list.map((own) => [own.name, own.help, own.pad]));
  const owner = `tool ${work.mode} ${work.index} ${work.name}`;
  const isAlike = describe(offered) === describe(tools) && offeredOn === layout && offeredFor === owner;
  if (offeredFor !== owner) document.dispatchEvent(new Event("abandon"));
  [offeredOn, offeredFor, tools] = [layout, owner, offered];
  tool = tools.find((own) => own.name === recall(owner)) ?? tools[0];
  if (isAlike) return redraw();
  fill(byId("tools"), ...tools.map((own, index) => button(own.label, () => choose(index), "tool")));
  choose(Math.max(0, tools.indexOf(tool)), false);
}

/** @param {number} by */
export const nextTool = (by) => tool && choose((tools.indexOf(tool) + by + tools.length) % tools.length);

/** @param {number} index */
function choose(index, isAsked = true) {
  tool = tools[index];
  if (isAsked) remember(offeredFor, tool.name);
  for (const [number, own] of [...byId("tools").children].entries()) own.ariaPressed = String(number === index);
  byId("help").textContent = tool?.help ?? "";
  const key = (/** @type {string} */ label, /** @type {(at: Target) => void} */ action) => {
    // A tap that follows a quick stroke may give no click, so a pointer acts as it comes down.
    const own = h("button", { type: "button", onclick: (event) => !event.detail && cursor && action(cursor) }, label);
    own.onpointerdown = (event) => {
      event.preventDefault(); // The board keeps the focus.
      if (cursor && !event.button) action(cursor);
    };
    return own;
  };
  const keys = (tool?.pad ?? []).map(([text, label]) => key(label, (at) => tool?.type?.(at, text, true)));
  const join = h(
    "label",
    { title: "As with Shift held down" },
    h("input", { type: "checkbox", id: "join" }),
    "Add to the selected one",
  );
  fill(byId("pad"), ...keys, tool && key("Erase", (at) => erase(at, {})), tool?.selected && join);
  showSlots(tool?.targets ?? []);
  stroke = [];
  move(nearest(tool?.targets ?? [], cursor ?? { x: 0.5, y: 0.5 }));
  showMessage();
  if (isAsked) board.focus({ preventScroll: true });
}

export function redraw() {
  showCursor(cursor, (cursor && tool?.selected?.(cursor)) || [], stroke, tool?.path?.corners);
}

/** @param {Target | undefined} target */
function move(target) {
  cursor = target;
  entry = { typed: "" };
  redraw();
}

/** @param {Target} target @param {Parameters<Tool["erase"]>[1]} how */
function erase(target, how) {
  if (!how.backspace) entry = { typed: "" };
  tool?.erase(target, how);
}

/** A cell or corner that the tool's strokes may pass. @param {Cell | string | undefined} name */
function nodeOf(name) {
  const spot = name && spotOf(name, tool?.path?.corners);
  return spot && (!spot.hole || tool?.path?.holes) ? spot : undefined;
}

/** @param {Point} at */
const nodeAt = (at) => nodeOf(nearest(tool?.path?.corners ? layout.node : layout.cell, at)?.cells[0]);

/** Step by step, as near as it gets. Going back takes a line back, but an area may be crossed again. @param {Target | undefined} node */
function extend(node) {
  const { area, slanted } = tool?.path ?? {};
  let last = nodeOf(stroke.at(-1));
  while (node && last && last !== node) {
    const next = nearest(
      ((slanted ? last.ring : last.beside) ?? []).flatMap((name) => nodeOf(name) ?? []),
      node,
    );
    const isNearer = next && distance(next, node) < distance(last, node) - 0.01;
    if (!isNearer && !area) break;
    last = isNearer ? next : node;
    if (!area && same(last.cells[0], stroke.at(-2))) stroke.pop();
    else stroke.push(last.cells[0]);
  }
  if (node && last) move(nearest(tool?.targets ?? [], last));
}

/** An arrow key draws only a step that the board has. @param {string} way */
function step(way) {
  const last = nodeOf(stroke.at(-1));
  const next = nodeOf(last?.ways?.[way]);
  if (next && (tool?.path?.slanted ? last?.ring : last?.beside)?.includes(spell(next.cells))) extend(next);
}

/** @param {Point | null} at @param {boolean} shift */
function finish(at, shift) {
  const cells = stroke;
  stroke = [];
  const joins = shift || !!document.querySelector("#join:checked");
  if (cells.length > 1 || (cells.length && (joins || !at || !tool?.tap))) tool?.stroke?.(cells, joins);
  else if (cursor) tool?.tap?.(cursor, at);
  redraw();
}

board.onpointerdown = (event) => {
  // A second finger pinches.
  if (!event.isPrimary) [pressed, stroke] = [null, []];
  const at = pointOf(event);
  const target = nearest(tool?.targets ?? [], at);
  if (!target || !event.isPrimary || distance(at, target) > (target.direction ? 2.5 : layout.reach)) return;
  const node = nodeAt(at);
  // Past a seam is the other edge only for a stroke that is under way.
  const isBeyond = /** @type {const} */ (["x", "y"]).some(
    (axis) => Math.abs(at[axis] - layout.size[axis] / 2) > layout.size[axis] / 2 + 0.4,
  );
  if (target.polygon ? !node || isBeyond : isBeyond && !target.direction) return;
  anchor = cursor?.cells[0];
  stroke = tool?.stroke && event.button === 0 && node ? [node.cells[0]] : [];
  pressed = event.button === 0 ? at : null;
  board.setPointerCapture(event.pointerId);
  move(target);
  if (event.button === 2) erase(target, { at });
};
board.onpointermove = (event) => {
  const at = pointOf(event);
  if (!pressed || !stroke.length || !event.isPrimary || distance(at, pressed) < (stroke[1] ? 0 : 0.4)) return;
  // A slanted line passes a corner without entering the cells beside it.
  const node = nodeAt(at);
  if (node && (!tool?.path?.slanted || distance(at, node) < 0.42)) extend(node);
};
board.onpointerup = (event) => {
  if (pressed) finish(pressed, event.shiftKey);
  pressed = null;
};
board.onpointercancel = () => {
  [pressed, stroke] = [null, []];
  redraw();
};
board.oncontextmenu = (event) => event.preventDefault();
// Or else a quick stroke counts as a fling, and the next tap anywhere only stops that.
board.addEventListener("touchmove", (event) => event.touches.length > 1 || event.preventDefault(), { passive: false });

board.onkeydown = (event) => {
  if (!tool || !cursor || event.ctrlKey || event.metaKey || event.altKey || "[]".includes(event.key)) return;
  const way = WAYS[event.key];
  const last = stroke.at(-1) ?? cursor.cells[0];
  if (way && stroke.length) step(way);
  else if (way && event.shiftKey && tool.stroke) {
    [stroke, anchor] = [[last], last];
    step(way);
    finish(null, true);
  } else if (way) move(onward(tool.targets, cursor, way) ?? cursor);
  else if (event.key === " " && tool.stroke && !tool.path?.tapped && !stroke.length) stroke = [last];
  else if (event.key === " " || event.key === "Enter") {
    move(cursor);
    finish(null, event.shiftKey);
    anchor = cursor.cells[0];
  } else if (event.key === "Escape") {
    stroke = [];
    move(cursor);
    showMessage();
    document.dispatchEvent(new Event("abandon"));
  } else if (event.key === "Backspace" || event.key === "Delete")
    erase(cursor, { backspace: event.key === "Backspace" });
  else if (event.key.length === 1) tool.type?.(cursor, event.key);
  else return;
  event.preventDefault();
  redraw();
};
