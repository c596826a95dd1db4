/** A player's tool for lines, bridges and borders. */

/** @import {Cell, Game, Pens, Point, Target} from "./messages.js" */
/** @import {Tool} from "./types.js" */
import { after, write } from "./games.js";
import { distance, middle, nearest, same, sorted, spell, spotOf, targetsOf, toward } from "./targets.js";

// A click nearer than this to a line's end is not between two.
const ON_END = 0.2;
const ON_ISLAND = 0.42;

/** How far the point is from the straight line between two cells, unless it is beyond them. @param {Cell[]} span @param {Point} at */
function aside(span, at, margin = ON_ISLAND) {
  const [start, end] = span.map((cell) => spotOf(cell));
  if (!start || !end) return Number.POSITIVE_INFINITY;
  const [way, own, length] = [toward(start, end), toward(start, at), distance(start, end)];
  const along = (way.x * own.x + way.y * own.y) / length;
  const isBetween = along > margin && along < length - margin;
  return isBetween ? Math.abs(way.x * own.y - way.y * own.x) / length : Number.POSITIVE_INFINITY;
}

/**
 * A border is drawn from corner to corner, but goes by the cells on its two sides.
 * @param {string} label @param {(string | null)[]} contents @param {Pens} pens @param {Game} game @returns {Tool}
 */
export function joiner(label, contents, pens, game) {
  const isBorder = /border/i.test(label);
  const corners = isBorder || pens.corners;
  const spans = isBorder ? [] : pens.spans;
  const borders = isBorder
    ? new Map(targetsOf("pair").map(({ ends = [], cells }) => [spell(ends), spell(cells)]))
    : null;

  /** The place that one step runs along, if any. @param {Cell[]} step @returns {string[]} */
  function placeOf(step) {
    const [name, at] = [spell(sorted(step)), middle(step)];
    if (spans.length) return spans.filter((span) => at && aside(span, at, 0) < 0.05).map(spell);
    return borders ? [borders.get(name) ?? []].flat() : [name];
  }

  /** @param {string[]} names */
  const around = (names = []) => names.flatMap((name) => spotOf(name, corners) ?? []).filter((spot) => !spot.hole);

  /** The places that a click may mean, the nearest first. @param {Target} target @param {Point} at @returns {string[]} */
  function placesAt(target, at) {
    const near = spans.filter((span) => aside(span, at) < 0.5).toSorted((a, b) => aside(a, at) - aside(b, at));
    if (spans.length) return near.map(spell);
    const other = distance(at, target) > ON_END && nearest(around(target.beside), at);
    return other ? placeOf([...target.cells, ...other.cells]) : [];
  }

  const from = spans.length ? "one island to another" : corners ? "corner to corner" : "cell to cell";
  const again = contents[1] ? "Doing it again doubles the bridge" : "Drawing again takes it back";
  return {
    ...{ name: label, label, targets: targetsOf(corners ? "node" : "cell") },
    path: { corners, slanted: pens.slanted && !isBorder },
    help: `Drag from ${from}, or click between two. ${again}${contents[0] ? ", and clicking on gives a cross" : ""}.`,
    stroke: (nodes) => {
      const places = [...new Set(nodes.slice(1).flatMap((node, at) => placeOf([nodes[at], node])))];
      const first = places.find((place) => !game.fills[place]) ?? places[0];
      if (first) write(game, places, after(game, first, contents));
    },
    tap: (target, at) => {
      // Where two could cross, a click goes on with the one that is there.
      const places = at ? placesAt(target, at) : [];
      const place = places.find((own) => game.fills[own]) ?? places[0];
      if (place) write(game, [place], after(game, place, [...new Set([...contents, null])]));
    },
    erase: (target, { at }) => {
      const pointed = at ? placesAt(target, at) : [];
      const steps = around(target.ring).flatMap((own) => placeOf([...target.cells, ...own.cells]));
      const isEnd = (/** @type {Cell[]} */ span) => span.some((end) => same(end, target.cells[0]));
      const all = spans.length ? spans.filter((span) => isEnd(span) || aside(span, target) < 0.05).map(spell) : steps;
      write(game, pointed.length ? pointed.filter((own) => own in game.fills).slice(0, 1) : all, undefined);
    },
  };
}
