/** Games, each of one puzzle and with a history of its own, and those of the open file that are in no round. */

/** @import {Game} from "./messages.js" */
import { changed } from "./changes.js";
import { History } from "./history.js";
import { recall, remember } from "./tab.js";

// A draft's clock is at most this far behind the tab's.
const UNSTORED = 15;
/** @type {Game[]} */
export let practice = [];
/** @type {WeakMap<Game, History>} */
const histories = new WeakMap();

/** @param {Game} game */
export const entries = ({ fills, notes, key }) => JSON.stringify({ fills, notes, key });

/** @param {Game} game */
export const isPlayed = (game) => !!(game.key || Object.keys({ ...game.fills, ...game.notes }).length);

/** @param {string} text @param {string | null} puzzle @returns {Game} */
export const newGame = (text, puzzle = null) => ({
  ...{ id: crypto.randomUUID().slice(0, 13), puzzle, text },
  ...{ fills: {}, notes: {}, key: "", seconds: 0, solved: "" },
});

/** With the seconds that passed after it was last stored. @param {Game} game */
export function resumed(game) {
  const late = (recall(`clock ${game.id}`) ?? 0) - game.seconds;
  return { ...game, seconds: game.seconds + (late > 0 && late < UNSTORED ? late : 0) };
}

/** @param {Game[]} kept */
export function startPractice(kept) {
  practice = kept.map(resumed);
}

/** Other clues or rules make another game. The old one waits, in case they come back. @param {string} puzzle @param {string} text */
export function practiceOf(puzzle, text) {
  const found = practice.find((own) => (own.puzzle ? own.puzzle === puzzle : own.text === text));
  if (found) return Object.assign(found, { puzzle, text });
  const game = newGame(text, puzzle);
  practice = [...practice.filter((own) => isPlayed(own) || own.seconds > UNSTORED), game];
  return game;
}

/** @param {Game} game @param {number} seconds */
export function setClock(game, seconds) {
  remember(`clock ${game.id}`, (game.seconds = seconds));
}

/** @param {Game} game */
function historyOf(game) {
  const history = histories.get(game) ?? new History(`game ${game.id}`, entries(game));
  histories.set(game, history);
  return history;
}

/** @param {Game} game */
export const canUndoIn = (game, redo = false) => historyOf(game).canUndo(redo);

/** One step of its history. @param {Game} game @param {() => void} action */
export function enter(game, action, group = "") {
  const [history, before] = [historyOf(game), entries(game)];
  alter(game, action);
  history.record(before, entries(game), group);
  changed();
}

/** Undefined takes an entry out. @param {Game} game @param {string[]} places @param {string | null | undefined} content */
export function write(game, places, content) {
  enter(game, () => {
    for (const place of places) {
      if (content === undefined) delete game.fills[place];
      else game.fills[place] = content;
    }
  });
}

/** The content after the place's own, and after the last none. @param {Game} game @param {string} place @param {(string | null)[]} contents */
export const after = (game, place, contents) => contents[contents.indexOf(game.fills[place]) + 1];

/** @param {Game} game */
export function undoIn(game, redo = false) {
  const state = historyOf(game).undo(entries(game), redo);
  if (state) alter(game, () => Object.assign(game, JSON.parse(state)));
  changed();
}

/** It stays solved only while what solved it stands. @param {Game} game @param {() => void} action */
function alter(game, action) {
  const proof = () => JSON.stringify([game.fills, game.solved === "key" && game.key]);
  const before = proof();
  action();
  if (proof() !== before) game.solved = "";
}
