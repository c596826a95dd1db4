/** The clock of the game in view, and of a round that is running. */

import { inTurn } from "./changes.js";
import { byId, notice, timed } from "./dom.js";
import { keep } from "./drafts.js";
import { setClock } from "./games.js";
import { gameInView } from "./playing.js";
import { handIn, running } from "./rounds.js";
import { onAnnounced } from "./tab.js";
import { work } from "./work.js";

const TICK = 200;
const STORED_EVERY = 5;
const ENDINGS = { "": "", grid: "Solved", key: "Solved, by its key" };
let last = Date.now();
// Of two tabs on one file that are both in view, only the one at work counts.
let isOnlooker = false;

export function showClock() {
  const [round, game] = [running(), gameInView()];
  const seconds = round ? Math.max(0, Math.ceil((round.ends - Date.now()) / 1000)) : (game?.seconds ?? 0);
  const texts = { clock: timed(seconds), "clock-about": round ? "left" : ENDINGS[game?.solved ?? ""] };
  for (const [id, text] of Object.entries(texts)) if (byId(id).textContent !== text) byId(id).textContent = text;
}

function tick() {
  const [round, game, now] = [running(), gameInView(), Date.now()];
  const passed = Math.max(0, Math.min(now, round?.ends ?? now) - last) / 1000;
  last = now;
  if (game && !game.solved && !document.hidden && !isOnlooker && !byId("editor").hidden) {
    const stored = Math.floor(game.seconds / STORED_EVERY);
    setClock(game, game.seconds + passed);
    if (Math.floor(game.seconds / STORED_EVERY) !== stored) keep();
  }
  if (round && round.ends <= now)
    inTurn(() => {
      if (running() !== round) return;
      notice("Time is up.");
      handIn();
    });
  showClock();
}

setInterval(tick, TICK);
onAnnounced((name) => (isOnlooker ||= name === work.name));
for (const name of ["focus", "pointerdown", "keydown"]) addEventListener(name, () => (isOnlooker = false), true);
// A hidden tab's timers are slow, and the time away is nobody's.
document.addEventListener("visibilitychange", () => (last = Date.now()));
