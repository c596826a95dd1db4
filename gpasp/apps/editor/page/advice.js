/** The box in which a player is told things. A hint's conclusion comes first, so that it is always in view. */

/** @import {Advice} from "./messages.js" */
import { changed, inTurn } from "./changes.js";
import { button, byId, fill, h } from "./dom.js";
import { another, showWalk } from "./practising.js";
import { part, request, work } from "./work.js";

/** @param {Advice} advice @param {() => void} [write] What takes its fills into the game. */
export function say({ lines, tone = "", conclusion, solved }, write) {
  const take = () => {
    write?.();
    byId("board").focus({ preventScroll: true });
  };
  const turn = () => {
    work.index = Math.min(work.index + 1, work.parts.length - 1);
    changed();
  };
  const onward = [
    work.parts[work.index + 1] && button("On to the next", () => inTurn(turn)),
    button("Another like it", () => another(request())),
  ];
  const box = byId("advice");
  box.className = tone;
  fill(
    box,
    conclusion && h("div", { className: "conclusion" }, h("b", {}, conclusion), button("Write it in", take, "primary")),
    ...lines.map((line, index) => h("p", {}, conclusion && lines[1] ? `${index + 1}. ${line}` : line)),
    solved && h("div", { className: "row" }, ...onward),
  );
  if (conclusion || solved) box.firstElementChild?.scrollIntoView({ block: "nearest" });
}

/** @param {AbortSignal} signal @param {unknown} error */
export function sayWhy(signal, error) {
  if (!signal.aborted) say({ lines: [/** @type {Error} */ (error).message], tone: "bad" });
}

byId("walk").onclick = () => showWalk(request(), part().label);
