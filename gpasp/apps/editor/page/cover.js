/** A round's own page, which shows no solution and no key until a score is opened. */

/** @import {Cover, Header} from "./messages.js" */
import { call, newest } from "./api.js";
import { changed } from "./changes.js";
import { button, byId, dialog, fill, h, labelled, table } from "./dom.js";
import { beginRound, opened, openScore, rounds, scoring } from "./rounds.js";
import { scoreOf, summary } from "./score.js";
import { share } from "./share.js";
import { change, request, wholeText, work } from "./work.js";

const signals = newest();
/** @type {{of: string, cover?: Cover, fault?: string}} */
let known = { of: "" };
let drawnOf = "";

export function showCover() {
  const of = JSON.stringify([work.name, wholeText(), request().rules]);
  if (of !== known.of) ask(of);
  const round = opened();
  const state = JSON.stringify([known, round?.began, rounds.map((own) => [summary(own), scoring.get(own)])]);
  if (state === drawnOf) return;
  drawnOf = state;
  fill(byId("cover"), ...(round ? scoreOf(round) : front()));
  // What is still being typed when the time is up must press no button.
  if (!document.querySelector("dialog")) byId("cover").focus({ preventScroll: true });
}

/** @param {string} of */
function ask(of) {
  /** @type {typeof known} */
  const own = (known = { of });
  const signal = signals();
  call("cover", { ...request(), texts: work.parts.map(({ text }) => text) }, { signal })
    .then(
      (cover) => (own.cover = cover),
      (error) => (own.fault = `The round's header has a mistake: ${error.message}`),
    )
    .then(() => signal.aborted || changed());
}

function front() {
  const { cover, fault } = known;
  if (!cover) return [h("h1", {}, work.name), h("p", { className: fault ? "error" : "" }, fault ?? "Reading…")];
  const { header, puzzles } = cover;
  const total = puzzles.reduce((sum, own) => sum + +own.points, 0);
  const minutes = /^\d+(\.\d+)?/.exec(header.minutes)?.[0];
  const facts = [header.authors, header.date, minutes && `${minutes} minutes`, total && `${+total.toFixed(6)} points`];
  const rows = puzzles.map((own, at) => [`${at + 1}. ${own.genre || work.parts[at].label}`, own.size, own.points]);
  const scores = rounds.toReversed().map((round) => button(summary(round), () => openScore(round), "quiet link"));
  return [
    h("h1", {}, header.title || work.name),
    h("p", { className: "soft" }, facts.filter(Boolean).join(" · ")),
    h(
      "div",
      { className: "row" },
      button("Play against the clock", () => begin(minutes ?? String(10 * puzzles.length)), "primary"),
      button("Practise, with hints", () => byId("play").click()),
      button("Print…", share),
      button("Edit the header…", () => editHeader(header)),
    ),
    scores[0] && h("div", { className: "scores" }, h("h3", {}, "Your scores"), ...scores),
    table(["Puzzle", "Size", total ? "Points" : ""], rows),
    h("small", {}, "Set, in the top bar, edits the puzzles and shows their solutions."),
  ];
}

/** @param {string} usual */
function begin(usual) {
  const minutes = h("input", { value: usual, inputMode: "decimal" });
  const about =
    "The grids start empty. There are no hints or checks, and nothing says when a grid is right. A puzzle scores by its answer key or, if you type none, by its finished grid. The clock runs on if you leave the page.";
  dialog("Play against the clock", [h("p", {}, about), labelled("Minutes", minutes)], {
    Start: (options) => {
      const length = +minutes.value.replace(",", ".");
      if (!(length > 0 && length < 1e5)) throw new Error("Give a number of minutes above 0.");
      return beginRound(length, options);
    },
  });
}

/** The fields of a header, and what reads them. @param {Header} header */
export function headerForm(header) {
  const input = (/** @type {string} */ value) => h("input", { value });
  const [title, minutes, authors, date] = [header.title, header.minutes, header.authors, header.date].map(input);
  const fields = [
    labelled("Title", title),
    labelled("Minutes", minutes),
    labelled("Authors", authors),
    labelled("Date", date),
  ];
  /** @returns {Header} */
  const read = () => {
    if (minutes.value !== header.minutes && minutes.value.trim() && !(Number.parseFloat(minutes.value) > 0))
      throw new Error("Give a number of minutes above 0, or none.");
    return { title: title.value, minutes: minutes.value, authors: authors.value, date: date.value };
  };
  return { element: h("div", { className: "fields" }, ...fields), read };
}

/** @param {Header} header */
function editHeader(header) {
  const { element, read } = headerForm(header);
  dialog("The round's header", [element], {
    Change: async (options) => {
      const { lead } = await call("head", { ...request(), header: read() }, options);
      change(() => (work.parts[0].lead = lead));
    },
  });
}
