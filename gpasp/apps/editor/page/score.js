/** How a sitting went, puzzle by puzzle. */

/** @import {Mark, Round} from "./messages.js" */
import { changed } from "./changes.js";
import { button, h, timed } from "./dom.js";
import { another, showWalk } from "./practising.js";
import { contextOf, openScore, score, scoring } from "./rounds.js";

/** @param {Round} round */
const outcome = (round) => (round.score ? `${round.score.points} of ${round.score.most} points` : "Not scored yet");

/** @param {Round} round */
const when = (round) => new Date(round.began).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

/** @param {Round} round */
export const summary = (round) => `${outcome(round)}, ${when(round)}`;

/** @param {Round} round */
export function scoreOf(round) {
  const [taken, allowed] = [round.closed ?? round.ends, round.ends].map((end) => timed((end - round.began) / 1000));
  const state = round.score ? undefined : scoring.get(round);
  const again = () => {
    score(round);
    changed();
  };
  return [
    h(
      "div",
      { className: "row apart" },
      h("h1", {}, outcome(round)),
      button("Back to the cover", () => openScore()),
    ),
    h("p", { className: "soft" }, `${when(round)} · ${taken} of ${allowed} used`),
    state && h("p", { className: state.failed ? "error" : "", role: "status" }, state.text),
    state?.failed && h("div", { className: "row" }, "Your answers are kept.", button("Score them", again, "primary")),
    ...round.games.map((_, at) => row(round, at, round.score?.marks[at])),
  ];
}

/** @param {Round} round @param {number} at @param {Mark} [mark] */
function row(round, at, mark) {
  const [{ key, seconds }, { label }] = [round.games[at], round.parts[at]];
  const isRight = mark?.verdict === "right";
  const byGrid = mark?.by === "grid";
  const verdict = byGrid ? (isRight ? "right, by its grid" : "grid not finished, or wrong") : mark?.verdict;
  const keyed = (/** @type {string} */ name, /** @type {string} */ text) =>
    h("p", { className: "fact" }, h("span", {}, name), h("code", {}, text));
  return h(
    "div",
    { className: `mark ${mark?.verdict ?? ""}` },
    h("b", {}, `${at + 1}. ${label}`),
    h("span", { className: "verdict" }, verdict),
    h("span", { className: "time", title: "The time spent on it" }, timed(seconds)),
    h("b", { className: "points" }, mark && `${mark.points} / ${mark.most}`),
    key.trim() && keyed("Typed", key),
    mark?.key && !(isRight && key.trim()) && keyed("Key", mark.key),
    mark &&
      !isRight &&
      h(
        "div",
        { className: "row" },
        button("Walk through it", () => showWalk(contextOf(round, at), label)),
        button("Another like it", () => another(contextOf(round, at))),
      ),
  );
}
