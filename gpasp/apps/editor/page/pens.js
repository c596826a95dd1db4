/** A player's tools: one for each shape that the genre's solutions are made of. */

/** @import {Cell, Game, Pens, Target} from "./messages.js" */
/** @import {Tool} from "./types.js" */
import { showMessage } from "./board.js";
import { after, enter, write } from "./games.js";
import { entry, hasPaused } from "./input.js";
import { joiner } from "./joiner.js";
import { spell, spotOf, targetsOf } from "./targets.js";

// With more numbers than this, the keypad has only their digits.
const MOST_KEYS = 20;
const GIVEN = "This cell is given.";

/** @param {Pens} pens @param {Game} game @returns {Tool[]} */
export function playingTools(pens, game) {
  const { value = [], arrow = [], shaded, link = [], link_count = [], area_border, owner } = pens.shapes;
  const [symbols, lines] = [[...value, ...arrow], [...new Set([...link, ...link_count])]];
  const cells = { targets: targetsOf("cell"), erase: (/** @type {Target} */ at) => clear(game, spell(at.cells)) };
  const pad = (isSpelled(symbols) ? [..."1234567890"] : symbols).map(
    (text) => /** @type {[string, string]} */ ([text, text]),
  );
  /** @type {(Tool | false | undefined)[]} */
  const tools = [
    pens.diagonals.length > 0 && { ...cells, ...writer(pens, game, symbols), ...slasher(pens, game) },
    symbols.length > 0 && { ...cells, pad, ...writer(pens, game, symbols) },
    symbols.length > 0 && { ...cells, pad, ...pencil(pens, game, symbols) },
    lines.length > 0 && joiner("Lines", lines, pens, game),
    lines.length > 0 && joiner("No line", [null], pens, game),
    area_border && joiner("Borders", area_border, pens, game),
    area_border && joiner("No border", [null], pens, game),
    shaded && { ...cells, ...shader(pens, game, "Shading", ["#", null]) },
    shaded && { ...cells, ...shader(pens, game, "Stays empty", [null]) },
    owner && {
      ...{ name: "rays", label: "Arrows", help: "Drag from a number along its arrow.", ...cells },
      path: { slanted: true },
      stroke: ([source, ...rest]) => write(game, free(pens, rest), spell([source])),
    },
  ];
  return tools.filter((tool) => !!tool);
}

/** @param {string[]} symbols */
const isSpelled = (symbols) => symbols.length > MOST_KEYS && symbols.every((symbol) => /^\d+$/.test(symbol));

/** @param {Pens} pens @param {Cell[]} cells */
const free = (pens, cells) => cells.map((cell) => spell([cell])).filter((place) => !pens.givens.includes(place));

/** @param {Game} game @param {string} place */
const clear = (game, place) =>
  enter(game, () => {
    delete game.fills[place];
    delete game.notes[place];
  });

/** @param {Pens} pens @param {Game} game @param {string} label @param {(string | null)[]} contents */
function shader(pens, game, label, contents) {
  const { word } = pens;
  return {
    ...{ name: label, label, path: { area: true } },
    help: contents[0]
      ? `Click or drag to ${word}. Click again for a cell that stays empty, and once more to clear it.`
      : "Click or drag over cells that stay empty. Doing it again clears them.",
    stroke: (/** @type {Cell[]} */ over) => {
      const places = free(pens, over);
      const content = after(game, places[0], contents);
      // Crossing out along a line must not wipe out what stands in it.
      const isSpared = (/** @type {string} */ place) => !contents[0] && places[1] && game.fills[place];
      showMessage(places[0] ? undefined : spotOf(over[0]), GIVEN, "calm");
      write(
        game,
        places.filter((place) => !isSpared(place)),
        content,
      );
    },
  };
}

/** @param {Pens} pens @param {Game} game */
function slasher(pens, game) {
  return {
    ...{ name: "diagonals", label: "Diagonals", path: { area: true } },
    help: "Click or drag to draw a diagonal. Click again for the other, and once more to clear it.",
    stroke: (/** @type {Cell[]} */ over) => {
      const places = free(pens, over);
      write(game, places, after(game, places[0], pens.diagonals));
    },
  };
}

/** @param {Pens} pens @param {Game} game @param {string[]} symbols */
function writer(pens, game, symbols) {
  const find = (/** @type {string} */ typed) => symbols.find((symbol) => symbol.toUpperCase() === typed);
  const starts = (/** @type {string} */ typed) => symbols.some((symbol) => symbol.toUpperCase().startsWith(typed));
  return {
    ...{
      name: "write",
      label: "Write",
      help: `Click a cell and type.${pens.isFull ? "" : " A full stop marks a cell that stays empty."}`,
    },
    type: (/** @type {Target} */ target, /** @type {string} */ text, byPad = false) => {
      const place = spell(target.cells);
      if (pens.givens.includes(place)) return showMessage(target, GIVEN, "calm");
      if (byPad && !isSpelled(symbols)) entry.typed = "";
      // What is typed goes on from the last key where that can spell a symbol.
      const before = hasPaused() || entry.state !== game.fills[place] ? "" : entry.typed;
      entry.typed = [before + text, text].map((typed) => typed.toUpperCase()).find(starts) ?? "";
      const symbol = text === "." ? null : find(entry.typed);
      showMessage(symbol === undefined && !entry.typed ? target : undefined, `${text} fits no cell of this puzzle.`);
      if (symbol !== undefined) write(game, [place], symbol);
      entry.state = game.fills[place];
    },
  };
}

/** @param {Pens} pens @param {Game} game @param {string[]} symbols */
function pencil(pens, game, symbols) {
  return {
    ...{
      name: "pencil",
      label: "Pencil marks",
      help: "Click a cell and type what it might hold. Typing one again takes it out.",
    },
    type: (/** @type {Target} */ target, /** @type {string} */ text) => {
      const place = spell(target.cells);
      if (pens.givens.includes(place)) return showMessage(target, GIVEN, "calm");
      if (game.fills[place]) return showMessage(target, "Erase the cell first.", "calm");
      const has = (/** @type {string} */ symbol) => (game.notes[place] ?? []).includes(symbol);
      const marks = symbols.filter((symbol) => has(symbol) !== (symbol.toUpperCase() === text.toUpperCase()));
      enter(game, () => (marks.length ? (game.notes[place] = marks) : delete game.notes[place]));
    },
  };
}
