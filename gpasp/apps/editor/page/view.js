/** The server's reading of the puzzle in view, kept in step with its text. */

/** @import {Carried, Fault, Gesture, Point, View} from "./messages.js" */
import { call, faultOf, newest } from "./api.js";
import { showMessage } from "./board.js";
import { changed, onChange } from "./changes.js";
import { notice } from "./dom.js";
import { change, part, request, wording, work } from "./work.js";

/** `view` is the last one that could be drawn, and is out of date while there is a `fault`. */
export const shown = {
  view: /** @type {View | null} */ (null),
  fault: /** @type {Fault | null} */ (null),
  of: "",
  /** The rules in the wording `of`, which are known before anything is drawn. */
  carried: /** @type {Carried & {of?: string}} */ ({
    text: "",
    line: 0,
  }),
};
const signals = newest();
let askedOf = "";

export const signature = () => JSON.stringify([work.name, work.index, request()]);
export const isCurrent = () => shown.of === signature();

/** The layout comes only when the board is another. */
const viewing = () => ({ asked: { ...request(), board: shown.view?.board ?? "" }, layout: shown.view?.layout });

/** Put the user's own genre files into the pane for rules. @param {string[]} names */
async function openRules(names) {
  const { rules } = work;
  for (const name of names.filter((own) => !rules[own])) {
    const { text, version } = await call("read", { name });
    rules[name] ??= { text, saved: text, version };
    changed();
  }
}

onChange(async () => {
  if (!part() || work.mode === "round" || askedOf === signature()) return;
  const of = signature();
  askedOf = of;
  const signal = signals();
  // A view that was given up may have told its rules already.
  if (shown.of === of && shown.carried.of === wording()) return;
  /** @type {string[]} */
  let files = [];
  const worded = wording();
  const onReport = (/** @type {{carried?: Carried, files?: string[]}} */ report) => {
    if (report.carried) shown.carried = { ...report.carried, of: worded };
    if (report.files) files = report.files;
    else document.dispatchEvent(new Event("carried"));
  };
  try {
    const { asked, layout } = viewing();
    const view = { layout, ...(await call("view", asked, { signal, onReport })) };
    Object.assign(shown, { view, fault: null, of });
    if (of === signature()) part().label = view.title ?? view.genre;
  } catch (error) {
    if (signal.aborted) return;
    const isOther =
      JSON.parse(of).slice(0, 2).join() !==
      JSON.parse(shown.of || "[]")
        .slice(0, 2)
        .join();
    Object.assign(shown, { view: isOther ? null : shown.view, fault: faultOf(error), of });
  }
  showMessage();
  changed();
  await openRules(files);
});

/** One change to the puzzle's text, which the server makes. Call it in turn. @param {Gesture} gesture */
export async function edit(gesture, group = "") {
  const of = signature();
  const { asked, layout } = viewing();
  const { text, ...view } = { layout, ...(await call("edit", { ...gesture, ...asked })) };
  if (of !== signature()) throw new Error("The text changed meanwhile, so this was not entered.");
  showMessage();
  notice(view.note ?? "");
  change(() => {
    part().text = text;
    if (!view.svg) return;
    part().label = view.title ?? view.genre;
    Object.assign(shown, { view, fault: null, of: signature(), carried: { ...view.carried, of: wording() } });
  }, group);
  return view;
}

/** As `edit`, but a refusal is told at the place. @param {Point | undefined} at @param {Gesture} gesture */
export const editAt = (at, gesture) => edit(gesture).catch((error) => showMessage(at, error.message));
