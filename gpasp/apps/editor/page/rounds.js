/** The open file's sittings against the clock. Each has its own copy of the puzzles, its own games, and then a score. */

/** @import {Context, Round, Signals} from "./messages.js" */
import { call } from "./api.js";
import { changed } from "./changes.js";
import { newGame, resumed } from "./games.js";
import { recall, remember } from "./tab.js";
import { extraName, ruleTexts, work } from "./work.js";

/** @type {Round[]} */
export let rounds = [];
/** Why a closed round has no score yet, or else what is being done about it. @type {WeakMap<Round, {text: string, failed?: boolean}>} */
export const scoring = new WeakMap();

export const running = () => rounds.find((own) => !own.closed);

/** The one whose score is in view. */
export const opened = () => rounds.find((own) => own.closed && own.began === recall(`score ${work.name}`));

/** @param {Round} [round] */
export function openScore(round) {
  remember(`score ${work.name}`, round?.began);
  changed();
}

/** @param {Round[]} kept */
export function startRounds(kept) {
  rounds = kept.map((round) => (round.closed ? round : { ...round, games: round.games.map(resumed) }));
  for (const round of rounds) if (round.closed && !round.score) score(round);
}

/** @param {Round} round @param {number} index @returns {Context} */
export const contextOf = ({ parts, rules, extra }, index) => ({
  ...{ text: parts[index].text, index, rules, extra },
  leads: parts.map((own) => own.lead),
});

/** @param {Round} round @param {{signal?: AbortSignal, onReport: (report: Signals) => void}} options */
function marked(round, options) {
  const parts = round.games.map(({ key, fills }, at) => ({ text: round.parts[at].text, key: key.trim(), fills }));
  return call("score", { ...contextOf(round, 0), parts }, options);
}

/** @param {number} minutes @param {Parameters<typeof marked>[1]} options */
export async function beginRound(minutes, options) {
  const [file, parts] = [work, structuredClone(work.parts)];
  /** @type {Round} */
  const round = {
    ...{ began: 0, ends: 0, closed: null, score: null },
    ...{ parts, rules: ruleTexts(), extra: extraName(), games: parts.map((own) => newGame(own.text)) },
  };
  // A puzzle that cannot be scored should be found now, and not at the end.
  await marked(round, options);
  if (file !== work || running()) return;
  rounds.push({ ...round, began: Date.now(), ends: Date.now() + minutes * 60_000 });
  Object.assign(work, { index: 0, mode: "play" });
  changed();
}

/** Its answers are fixed from now on, whether or not they can be scored at once. */
export function handIn() {
  const round = running();
  if (!round) return;
  round.closed = Math.min(Date.now(), round.ends);
  work.mode = "round";
  score(round);
  openScore(round);
}

/** @param {Round} round */
export async function score(round) {
  scoring.set(round, { text: "Scoring…" });
  try {
    const { points, most, marks } = await marked(round, { onReport: () => {} });
    round.score = { points, most, marks };
  } catch (error) {
    scoring.set(round, { text: /** @type {Error} */ (error).message, failed: true });
  }
  changed();
}
