/** What a puzzle that was missed leads to: its walk, and another like it. */

/** @import {Context, Step} from "./messages.js" */
import { call } from "./api.js";
import { changed, inTurn } from "./changes.js";
import { button, byId, dialog, h, imageOf, notice } from "./dom.js";
import { beginNew, open } from "./files.js";
import { recall, remember } from "./tab.js";
import { work } from "./work.js";

/** @param {Context} puzzle @param {string} label */
export function showWalk(puzzle, label) {
  /** @type {Step[]} */
  const steps = [];
  const slider = h("input", { type: "range", min: "0", max: "0", value: "0", ariaLabel: "Step", oninput: show });
  const [picture, says] = [h("img", { alt: "" }), h("p", { role: "status" }, "Thinking…")];
  const [count, fault] = [h("small"), h("p", { className: "error" })];
  const move = (/** @type {number} */ by) => {
    slider.valueAsNumber += by;
    show();
  };
  const next = button("Next step", () => move(1), "primary");
  const controls = h(
    "div",
    { className: "row" },
    button("Back", () => move(-1)),
    slider,
    count,
    next,
  );

  function show() {
    const step = steps[slider.valueAsNumber];
    if (!step) return;
    count.textContent = `${slider.valueAsNumber + 1} of ${steps.length}`;
    next.disabled = !steps[slider.valueAsNumber + 1];
    if (says.textContent !== step.says) says.textContent = step.says;
    if (picture.src !== imageOf(step.svg)) picture.src = imageOf(step.svg);
  }

  const { signal } = dialog(`A walk through ${label}`, [
    h("div", { className: "walk" }, picture, controls, says, fault),
  ]);
  const onReport = (/** @type {{step?: Step}} */ { step }) => {
    if (step) slider.max = String(steps.push(step) - 1);
    show();
    if (step && steps.length === 2) next.focus();
  };
  call("walk", puzzle, { signal, onReport }).catch((error) => (fault.textContent = error.message));
}

/** It opens as a new file, and leaves this one as it is. @param {Context} puzzle */
export function another(puzzle) {
  const { run } = dialog("Another like it", [
    h("p", {}, "It has the same rules, size and level, and opens as a new file."),
  ]);
  run(async (options) => {
    const { text, notes } = await call("another", puzzle, options);
    const { parts, tail } = await call("split", { text }, options);
    const origin = recall(`origin ${work.name}`) ?? { name: work.name, mode: work.mode };
    await beginNew("practice", { parts, tail, mode: "play" }, puzzle.rules?.[puzzle.extra ?? ""]);
    remember(`origin ${work.name}`, origin);
    changed();
    notice(notes.join(" "));
  });
}

/** The way back from a file that was made for practice. */
export function showOrigin() {
  const origin = recall(`origin ${work.name}`);
  const onclick = () => inTurn(() => open(origin.name, { mode: origin.mode }));
  Object.assign(byId("origin"), { hidden: !origin, textContent: `Back to ${origin?.name}`, onclick });
}
