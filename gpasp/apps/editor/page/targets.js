/** The server's places of each kind, and how a pointer or an arrow key finds the nearest. */

/** @import {Cell, Layout, Point, Target} from "./messages.js" */

/** @type {Record<string, Cell>} */
export const DIRECTIONS = {
  N: [-1, 0],
  NE: [-1, 1],
  E: [0, 1],
  SE: [1, 1],
  S: [1, 0],
  SW: [1, -1],
  W: [0, -1],
  NW: [-1, -1],
};
/** The side whose clues look each way. @type {Record<string, string>} */
export const SIDES = { S: "top", N: "bottom", E: "left", W: "right" };

/** @param {Cell[]} cells */
export const spell = (cells) => cells.map(([row, column]) => `r${row}c${column}`).join(" ");
/** @param {string} text @returns {Cell[]} */
export const cellsOf = (text) => [...text.matchAll(/r(\d+)c(\d+)/g)].map((found) => [+found[1], +found[2]]);
/** @param {Cell} a @param {Cell | undefined} b */
export const same = (a, b) => a[0] === b?.[0] && a[1] === b[1];
/** @param {Cell[]} cells */
export const sorted = (cells) => cells.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);

const origin = { x: 0, y: 0 };
/** That of the board in view. @type {Layout} */
export let layout = {
  size: origin,
  period: origin,
  reach: 0,
  rows: [],
  columns: [],
  cell: [],
  node: [],
  pair: [],
  corner: [],
  point: [],
  side: [],
  diagonal: [],
};
/** The cells, and the corners, by name. @type {Map<string, Target>[]} */
let spots = [new Map(), new Map()];
/** @type {Target[]} */
let cells = [];

/** @param {Layout} next */
export function useLayout(next) {
  if (next === layout) return;
  layout = next;
  spots = [next.cell, next.node].map((own) => new Map(own.map((spot) => [spell(spot.cells), spot])));
  cells = next.cell.filter((spot) => !spot.hole);
}

/** A cell, a hole or a corner. @param {Cell | string} name */
export const spotOf = (name, corners = false) => spots[+corners].get(typeof name === "string" ? name : spell([name]));

/** `place` is as in a genre's header, or `node` for every corner, the border's included. @param {string} place @returns {Target[]} */
export function targetsOf(place) {
  const { node, pair, corner, point, side, diagonal } = layout;
  return { node, pair, corner, point, side, sides: side, diagonal }[place] ?? cells;
}

/** The shortest way, which may cross a seam unless it leads beside the grid. @param {Point} from @param {Point & {direction?: string}} to */
export function toward(from, to) {
  const short = (/** @type {"x" | "y"} */ axis) => {
    const [way, period] = [to[axis] - from[axis], layout.period[axis]];
    return period && !to.direction ? way - period * Math.round(way / period) : way;
  };
  return { x: short("x"), y: short("y") };
}

/** @param {Point} from @param {Point} to */
export const distance = (from, to) => Math.hypot(...Object.values(toward(from, to)));

/** Of one cell or corner, or from the first halfway to the second. @param {Cell[]} names @returns {Point | undefined} */
export function middle(names, corners = false) {
  const [first, last] = [names[0], names[names.length - 1]].map((name) => spotOf(name, corners));
  const way = first && last && toward(first, last);
  return first && way && { x: first.x + way.x / 2, y: first.y + way.y / 2 };
}

/** @template {Point} T @param {T[]} points @param {(point: T) => number} cost @returns {T | undefined} */
function cheapest(points, cost) {
  const costs = points.map(cost);
  const least = costs.reduce((a, b) => Math.min(a, b), Number.MAX_VALUE);
  return points[costs.indexOf(least)];
}

/** A point lies in the cell whose centre is the nearest. @template {Point} T @param {T[]} targets @param {Point} at */
export const nearest = (targets, at) => cheapest(targets, (target) => distance(at, target));

/** The next target that way, preferring those straight ahead. @param {Target[]} targets @param {Target} from @param {string} way */
export function onward(targets, from, way) {
  const next = targets.find((target) => spell(target.cells) === from.ways?.[way]);
  if (next) return next;
  const [down, right] = DIRECTIONS[way];
  return cheapest(targets, (target) => {
    const { x, y } = toward(from, target);
    const [ahead, aside] = [x * right + y * down, x * down - y * right];
    // Between cells, the cursor zigzags along one row or column, and so passes every kind of side.
    const strays = target.cells[0][down ? 1 : 0] !== from.cells[0][down ? 1 : 0];
    // A cell is left for the next only past holes, and not along the border.
    const isAhead =
      ahead > 0.01 &&
      (!from.polygon ||
        (target.cells[0][0] - from.cells[0][0]) * down + (target.cells[0][1] - from.cells[0][1]) * right !== 0);
    return isAhead ? ahead + 0.9 * Math.abs(aside) + 0.2 * +strays : Number.POSITIVE_INFINITY;
  });
}
