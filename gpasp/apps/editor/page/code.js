/** A text area with line numbers, and faults shown at their lines. */

/** @import {Fault} from "./messages.js" */
import { button, fill, h } from "./dom.js";

/** @param {HTMLElement} parent @param {string} label @param {(text: string) => void} onInput */
export function codePane(parent, label, onInput) {
  const gutter = h("div", { className: "gutter", ariaHidden: "true" });
  const faults = h("div", { className: "faults", role: "status" });
  const area = h("textarea", { ariaLabel: label, spellcheck: false, wrap: "off", autocapitalize: "off" });
  area.oninput = () => onInput(area.value);
  area.onscroll = () => (gutter.scrollTop = area.scrollTop);
  parent.append(h("div", { className: "code" }, gutter, area), faults);

  let drawn = "";

  /** @param {number} line */
  function select(line) {
    const lines = area.value.split("\n");
    const start = lines.slice(0, line - 1).join("\n").length + +(line > 1);
    area.focus();
    area.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  }

  return {
    area,
    /** @param {string} text @param {Fault[]} found */
    show(text, found) {
      if (area.value !== text) area.value = text;
      if (drawn === JSON.stringify([text, found])) return;
      drawn = JSON.stringify([text, found]);
      const number = (/** @type {number} */ line) =>
        h("div", { className: found.some((own) => own.line === line) ? "at-fault" : "" }, String(line));
      fill(gutter, ...text.split("\n").map((_, index) => number(index + 1)));
      gutter.scrollTop = area.scrollTop;
      fill(
        faults,
        ...found.map(({ line, cause }) => button(line ? `Line ${line}: ${cause}` : cause, () => select(line || 1))),
      );
    },
  };
}
