/** The open file, with the history of its text. Games and rounds have owners of their own. */

/** @import {Context, Part, Work} from "./messages.js" */
import { changed } from "./changes.js";
import { History } from "./history.js";

/** @returns {Work} */
export const blank = (name = "") => ({
  name,
  version: null,
  saved: "",
  parts: [],
  tail: "",
  rules: {},
  index: 0,
  mode: "set",
});

/** Each opened file is a new object, so that late answers cannot reach another. */
export let work = blank();
let history = new History("", "");

export const part = () => work.parts[work.index];
export const extraName = (name = work.name) => name.replace(/(\.\w+)?$/, ".rules.lp");
export const canUndoText = (redo = false) => history.canUndo(redo);
export const ruleTexts = () => Object.fromEntries(Object.entries(work.rules).map(([name, file]) => [name, file.text]));
const snapshot = () => JSON.stringify({ parts: work.parts, tail: work.tail, index: work.index, rules: ruleTexts() });

/** What the server needs to know of the puzzle in view. @returns {Context} */
export const request = () => ({
  text: part()?.text ?? "",
  index: work.index,
  leads: work.parts.map((own) => own.lead),
  rules: ruleTexts(),
  extra: extraName(),
});

/** What says which rules a puzzle carries. @param {Part} own */
export const wording = (own = part()) => JSON.stringify([own.text, work.parts.map(({ lead }) => lead)]);

/** @param {Pick<Work, "parts" | "tail">} of */
export function wholeText(of = work) {
  const pieces = [...of.parts.map((own) => own.lead + own.text), of.tail].filter(Boolean);
  return pieces.map((text, index) => (index < pieces.length - 1 ? text.replace(/\n?$/, "\n") : text)).join("");
}

export const isUnsaved = () =>
  wholeText() !== work.saved || Object.values(work.rules).some((file) => file.text !== file.saved);

/** Whether it has several puzzles or a header. @param {Pick<Work, "parts">} of */
export const isRound = ({ parts }) => parts.length > 1 || /^[^#\n]*\bround\W*:/im.test(parts[0]?.lead ?? "");

/** @param {Work} opened */
export function startWork(opened) {
  work = opened;
  history = new History(`text ${work.name}`, snapshot(), (state) => wholeText(JSON.parse(state)) === wholeText());
}

/** @param {string} name */
export function rename(name) {
  const { [extraName()]: extra, ...genres } = work.rules;
  Object.assign(work, { name, rules: { [extraName(name)]: extra, ...genres } });
  history.rename(`text ${name}`);
}

/** One step of the history. @param {() => void} action */
export function change(action, group = "") {
  const before = snapshot();
  action();
  history.record(before, snapshot(), group);
  changed();
}

export function undoText(redo = false) {
  const state = history.undo(snapshot(), redo);
  if (!state) return;
  const { rules, ...rest } = JSON.parse(state);
  Object.assign(work, rest);
  for (const [name, file] of Object.entries(work.rules)) file.text = rules[name] ?? file.text;
  changed();
}
