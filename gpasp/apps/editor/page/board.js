/** The stage: the server's picture, with the cursor, a stroke and a message over it. */

/** @import {Cell, Point, Target} from "./messages.js" */
import { byId, fill, shape } from "./dom.js";
import { DIRECTIONS, layout, spell, spotOf, toward } from "./targets.js";

const PIXELS = 40; // To a cell, as in the server's pictures.
const board = /** @type {SVGSVGElement} */ (/** @type {Element} */ (byId("board")));
/** The room on each side for clues to come, so that the grid stays put under the pointer. */
export const grid = { margin: 0 };
const LABELS = 0.42;
let drawn = { text: "", layout, margin: 0 };

/** @param {string} text */
export function showPicture(text) {
  if (text === drawn.text && layout === drawn.layout && grid.margin === drawn.margin) return;
  drawn = { text, layout, margin: grid.margin };
  for (const id of ["picture", "framed", "labels"]) fill(byId(id));
  if (!text) return;
  const picture = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
  const [left, top, wide, tall] = (picture.getAttribute("viewBox") ?? "").split(" ").map((n) => +n / PIXELS);
  const [x, y] = [left, top].map((edge) => Math.min(edge, -grid.margin) - LABELS);
  const width = Math.max(left + wide, layout.size.x + grid.margin) - x;
  const height = Math.max(top + tall, layout.size.y + grid.margin) - y;
  board.setAttribute("viewBox", `${x} ${y} ${width} ${height}`);
  board.style.setProperty("--wide", String(width));
  board.style.setProperty("--tall", String(height));
  byId("picture").setAttribute("font-family", picture.getAttribute("font-family") ?? "");
  fill(byId("picture"), ...[...picture.children].slice(1));
  // A conflict's frames lie over the cursor.
  fill(byId("framed"), ...byId("picture").querySelectorAll(".framed"));
  const label = (/** @type {number} */ across, /** @type {number} */ down, /** @type {string} */ name) =>
    shape("text", { transform: `translate(${across} ${down + 0.09}) scale(0.022)` }, name);
  fill(
    byId("labels"),
    ...layout.rows.map((down, at) => label(x + 0.3, down, `r${at + 1}`)),
    ...layout.columns.map((across, at) => label(across, y + 0.34, `c${at + 1}`)),
  );
}

/** @param {MouseEvent} event @returns {Point} */
export const pointOf = (event) =>
  new DOMPoint(event.clientX, event.clientY).matrixTransform(board.getScreenCTM()?.inverse());

/** @param {Point} at @param {number} size @param {string} name */
const square = ({ x, y }, size, name) =>
  shape("rect", {
    x: x - size / 2,
    y: y - size / 2,
    width: size,
    height: size,
    rx: size < 0.6 ? size / 2 : 0.07,
    class: name,
  });

/** @param {Target} target @param {string} name */
const outlines = (target, name, size = target.size * (target.direction ? 1 : 1.15)) =>
  target.polygon
    ? [shape("polygon", { points: target.polygon, class: name })]
    : [target, ...(target.copies ?? [])].map((at) => square(at, size, name));

/** Places that nothing else would show. @param {Target[]} targets */
export function showSlots(targets) {
  const slots = targets.flatMap((target) => {
    const { x, y, direction, size, hole } = target;
    if (hole || direction?.length === 1) return outlines(target, "slot", 0.72);
    if (!direction) return size < 1 ? outlines(target, "dot", 0.09) : [];
    const [down, right] = DIRECTIONS[direction].map((step) => step * 0.09);
    return shape("path", {
      d: `M${x - right} ${y - down}l${2 * right} ${2 * down}m${-1.5 * right} 0h${1.5 * right}v${-1.5 * down}`,
      class: "slot",
    });
  });
  fill(byId("slots"), ...slots);
}

/** @param {Target | undefined} cursor @param {Cell[]} selected @param {Cell[]} stroke */
export function showCursor(cursor, selected, stroke, corners = false) {
  const spots = (/** @type {Cell[]} */ names, areCorners = false) =>
    names.flatMap((name) => spotOf(name, areCorners) ?? []);
  // Each step is drawn from both of its ends to its middle, which on a seam are at opposite edges.
  const halves = spots(stroke, corners).flatMap((spot, index, all) =>
    [all[index - 1], all[index + 1]].map((other) => {
      const { x, y } = other?.ring?.includes(spell(spot.cells)) ? toward(spot, other) : { x: 0, y: 0 };
      return `M${spot.x} ${spot.y}l${x / 2} ${y / 2}`;
    }),
  );
  fill(
    byId("cursor"),
    ...spots(selected).flatMap((spot) => outlines(spot, "selected")),
    stroke.length > 0 && shape("path", { d: halves.join(""), class: "stroke" }),
    ...(cursor ? outlines(cursor, "cursor") : []),
  );
  const where = cursor ? `${spell(cursor.cells)} ${cursor.direction ?? ""}`.trim() : "";
  if (byId("where").textContent !== where) byId("where").textContent = where;
}

/** A message at a place. Without one, the last is taken away. @param {Point} [at] */
export function showMessage(at, text = "", tone = "bad") {
  const bubble = Object.assign(byId("bubble"), { hidden: !at, textContent: text, className: tone });
  if (!at) return;
  const { x, y } = new DOMPoint(at.x, at.y + 0.55).matrixTransform(board.getScreenCTM() ?? undefined);
  const left = Math.max(8, Math.min(x - bubble.offsetWidth / 2, innerWidth - bubble.offsetWidth - 8));
  Object.assign(bubble.style, { left: `${left + scrollX}px`, top: `${y + scrollY + 4}px` });
  bubble.style.setProperty("--tip", `${x - left}px`);
}
