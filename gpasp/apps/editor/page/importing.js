/** Reading a text, with questions about each link whose genre or marks are in doubt. */

/** @import {Answer, Drawing, Reading, Split, Splitting} from "./messages.js" */
import { call, newest } from "./api.js";
import { button, counted, dialog, fill, h, imageOf, labelled, sentence } from "./dom.js";
import { genreInput } from "./genres.js";

// More than these are no help in choosing.
const MOST_LIKELY = 12;

/** The puzzles that could be read, or null if the person gives up. @param {Splitting} asked @returns {Promise<Split | null>} */
export async function split(asked) {
  let found = await call("split", asked);
  if (!found.readings.some((own) => own.fault || own.asks || own.marks.length)) return found;
  /** @type {Record<string, Answer>} */
  const answers = {};
  const signals = newest();
  let pending = Promise.resolve();

  function again() {
    const signal = signals();
    pending = call("split", { ...asked, answers }, { signal }).then(
      (report) => {
        found = report;
        for (const [at, card] of cards.entries()) card.show(report.readings[at]);
      },
      (error) => void (signal.aborted || box.tell(error.message, "error")),
    );
  }

  const cards = found.readings.map((reading, at) => {
    const card = cardOf(found.readings[1] ? `${at + 1}. ` : "", (answer) => {
      answers[at + 1] = answer;
      again();
    });
    card.show(reading);
    return card;
  });
  const title = found.readings[1]
    ? `${counted(found.readings.length, "puzzle")}, with some doubts`
    : "How is this to be read?";
  /** @type {Split | null} */
  let chosen = null;
  const box = dialog(
    title,
    cards.map((card) => card.element),
    {
      [found.readings[1] ? "Open those that are read" : "Open it"]: async () => {
        for (const card of cards) card.enterTyped();
        await pending;
        if (!found.parts.length) throw new Error("Nothing can be read yet.");
        chosen = found;
      },
    },
  );
  return new Promise((resolve) => box.signal.addEventListener("abort", () => resolve(chosen)));
}

/** A question stays once it has been asked, so that its answer can be changed. @param {string} number @param {(answer: Answer) => void} onAnswer */
function cardOf(number, onAnswer) {
  /** @type {Answer} */
  const answer = { genre: "", meanings: {} };
  const [state, marks, likely] = [
    h("div", { role: "status" }),
    h("div", { className: "marks" }),
    h("div", { className: "row" }),
  ];
  const genre = genreInput();
  const enterTyped = () =>
    answer.genre !== genre.value.trim() && onAnswer(Object.assign(answer, { genre: genre.value.trim() }));
  genre.onchange = enterTyped;
  const asking = h("div", { hidden: true }, labelled("Read it as this genre", genre), likely);
  const kinds = new Set();

  /** @param {Drawing} drawing */
  function question({ kind, choices, meaning, svg }) {
    const select = h("select", {}, ...["", ...choices].map((value) => h("option", { value }, value || "choose…")));
    select.value = meaning;
    select.onchange = () => {
      if (select.value) answer.meanings[kind] = select.value;
      else delete answer.meanings[kind];
      onAnswer(answer);
    };
    const picture = svg && h("img", { src: imageOf(svg), alt: `Where each ${kind} lies` });
    return h("div", {}, picture, labelled(`What does each ${kind.replaceAll("-", " ")} mean?`, select));
  }

  /** @param {Reading} reading */
  function show({ source, label, fault, notes, asks, genres, marks: drawings }) {
    fill(
      state,
      h("b", { className: fault ? "error" : "good" }, number + (fault ? "Not read" : `Read: ${label}`)),
      h("code", {}, source.slice(0, 200)),
      ...[fault, ...notes].filter(Boolean).map((text) => h("p", {}, sentence(text))),
    );
    asking.hidden &&= !asks;
    const take = (/** @type {string} */ name) => {
      genre.value = name;
      enterTyped();
    };
    if (genres.length <= MOST_LIKELY && genres[0])
      fill(likely, ...genres.map((name) => button(name, () => take(name))));
    for (const drawing of drawings.filter(({ kind }) => !kinds.has(kind))) {
      kinds.add(drawing.kind);
      marks.append(question(drawing));
    }
  }

  return { element: h("div", { className: "reading" }, state, marks, asking), show, enterTyped };
}
