/** The game in view: its tools, its picture, and whether it is finished. */

/** @import {Game, Pens, Playing} from "./messages.js" */
import { say, sayWhy } from "./advice.js";
import { call, latest, newest } from "./api.js";
import { showPicture } from "./board.js";
import { changed } from "./changes.js";
import { byId, dialog, fill, h, inputOf, shape } from "./dom.js";
import { enter, isPlayed, practiceOf, setClock } from "./games.js";
import { offer } from "./input.js";
import { playingTools } from "./pens.js";
import { handIn, running } from "./rounds.js";
import { cellsOf, middle } from "./targets.js";
import { isCurrent, shown, signature } from "./view.js";
import { part, request, work } from "./work.js";

const [signals, adviceSignals, drawing, judging] = [newest(), newest(), latest(), latest()];
/** What is known of the puzzle in view. Its `signal` ends when another comes. @type {{of: string, signal: AbortSignal, pens?: Pens, fault?: string}} */
let table = { of: "", signal: signals() };
let [gridOf, drawnOf] = ["", ""];

/** @returns {Game | undefined} */
export function gameInView() {
  if (work.mode !== "play" || !part()) return undefined;
  const puzzle = table.of === signature() ? table.pens?.puzzle : undefined;
  return running()?.games[work.index] ?? (puzzle ? practiceOf(puzzle, part().text) : undefined);
}

/** @param {Game} game @returns {Playing} */
const asked = (game) => ({
  ...request(),
  ...{ fills: game.fills, arrows: !!table.pens?.shapes.arrow, solved: game.solved === "grid" },
});

export function leavePlay() {
  [table, gridOf, drawnOf] = [{ of: "", signal: signals() }, "", ""];
  adviceSignals();
  fill(byId("marks"));
}

function layTable() {
  /** @type {typeof table} */
  const own = (table = { of: signature(), signal: signals() });
  call("pens", request(), own)
    .then(
      (pens) => (own.pens = pens),
      (error) => (own.fault = `This cannot be played yet. ${error.message}`),
    )
    .then(() => own.signal.aborted || changed());
}

export function showPlay() {
  if (table.of !== signature()) layTable();
  const [view, game, { pens, fault }] = [isCurrent() ? shown.view : null, gameInView(), table];
  const isReady = !!(view && game && pens);
  offer(isReady ? playingTools(pens, game) : []);
  byId("key-about").textContent = view?.answer ?? "";
  for (const id of ["key", "nudge", "hint", "check", "restart"]) inputOf(id).disabled = !game;
  if (inputOf("key").value !== (game?.key ?? "")) inputOf("key").value = game?.key ?? "";
  showPencilMarks(isReady ? game : undefined);
  const grid = JSON.stringify([table.of, game?.id, game?.fills, isReady, fault]);
  if (grid !== gridOf) {
    gridOf = grid;
    adviceSignals();
    say({ lines: fault ? [fault] : [], tone: "bad" });
    if (isReady && !running() && Object.keys(game.fills).length) judge(game);
  }
  if (drawnOf === grid + game?.solved + !!view) return;
  drawnOf = grid + game?.solved + !!view;
  if (isReady && Object.keys(game.fills).length) draw(game);
  else if (view) showPicture(view.svg);
}

/** @param {Game} game */
function draw(game) {
  const { signal } = table;
  drawing(async () => {
    const of = drawnOf;
    const { svg } = await call("draw", asked(game), { signal }).catch((error) => {
      sayWhy(signal, error);
      return { svg: "" };
    });
    // A picture that is one entry behind is better than none, but never over a newer one.
    if (svg && (of === drawnOf || (game === gameInView() && Object.keys(game.fills).length))) showPicture(svg);
  });
}

/** The last right entry ends a game. In a round that would be a check, so there it goes untold. @param {Game} game */
function judge(game) {
  const { signal } = table;
  judging(async () => {
    const of = gridOf;
    if (game !== gameInView()) return;
    const advice = await call("finished", asked(game), { signal }).catch(() => null); // A check tells of any fault.
    if (!advice?.lines.length || of !== gridOf) return;
    if (advice.solved) game.solved = "grid";
    say(advice);
    changed();
  });
}

/** They are the player's own, and no part of the scene. @param {Game} [game] */
function showPencilMarks(game) {
  const pencilled = Object.entries(game?.notes ?? {}).flatMap(([place, symbols]) => {
    const at = middle(cellsOf(place));
    if (!at || game?.fills[place]) return [];
    const across = Math.max(3, Math.ceil(symbols.length / 3));
    const rows = Math.ceil(symbols.length / across);
    return Array.from({ length: rows }, (_, row) => {
      const transform = `translate(${at.x} ${at.y + 0.11 + 0.24 * (row - (rows - 1) / 2)}) scale(${0.06 / across})`;
      return shape("text", { transform }, symbols.slice(row * across, (row + 1) * across).join(" "));
    });
  });
  fill(byId("marks"), ...pencilled);
}

/** @param {"hint" | "check"} task @param {Playing} wish */
export async function advise(task, wish) {
  const game = gameInView();
  if (!game || running()) return;
  const signal = adviceSignals();
  say({ lines: ["Thinking…"] });
  try {
    const advice = await call(task, { ...asked(game), ...wish }, { signal });
    if (advice.svg) showPicture(advice.svg);
    else draw(game);
    if (advice.solved && game.solved !== "grid") game.solved = wish.key ? "key" : "grid";
    say(advice, () => enter(game, () => Object.assign(game.fills, advice.fills)));
    changed();
  } catch (error) {
    sayWhy(signal, error);
  }
}

byId("nudge").onclick = () => advise("hint", { nudge: true });
byId("hint").onclick = () => advise("hint", { nudge: false });
byId("check").onclick = () => advise("check", {});
byId("key").oninput = () => {
  const game = gameInView();
  if (game) enter(game, () => (game.key = inputOf("key").value), "key");
};
byId("key-form").onsubmit = (event) => {
  event.preventDefault();
  const key = gameInView()?.key.trim();
  if (key) advise("check", { key });
};
byId("restart").onclick = () => {
  const game = gameInView();
  if (!game) return;
  dialog("Start this puzzle again?", [h("p", {}, "Undo brings your entries back.")], {
    "Start again": () => {
      if (!running()) setClock(game, 0);
      enter(game, () => Object.assign(game, { fills: {}, notes: {}, key: "" }));
    },
  });
};
byId("hand-in").onclick = () => {
  const blank = running()?.games.flatMap((game, at) => (isPlayed(game) ? [] : at + 1)) ?? [];
  const about = `This ends the whole round, and scores it. ${blank[0] ? `Still blank: puzzle ${blank.join(", ")}.` : ""}`;
  dialog("Hand in now?", [h("p", {}, about)], { "Hand in": handIn });
};
