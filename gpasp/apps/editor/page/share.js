/** Links to copy, and pictures and booklets to download. */

/** @import {Shared, Sharing} from "./messages.js" */
import { call, newest } from "./api.js";
import { button, dialog, h } from "./dom.js";
import { request, wholeText, work } from "./work.js";

/** @type {[Sharing["to"], string][]} */
const SITES = [
  ["penpa", "Penpa+"],
  ["puzzlink", "puzz.link"],
  ["sudokupad", "SudokuPad"],
  ["fpuzzles", "f-puzzles"],
  ["iss", "Interactive Sudoku Solver"],
];
const signals = newest();

export function share() {
  const link = h("input", { readOnly: true, hidden: true, ariaLabel: "The link" });
  const told = h("p", { role: "status" });
  const solution = h("input", { type: "checkbox" });
  const paper = h(
    "select",
    { ariaLabel: "Paper" },
    h("option", { value: "a4" }, "A4"),
    h("option", { value: "letter" }, "Letter"),
  );

  /** @param {"link" | "picture" | "booklet"} task @param {Sharing} wish @param {(report: Shared) => Promise<string> | string} deliver */
  async function run(task, wish, deliver) {
    const signal = signals();
    Object.assign(told, { className: "", textContent: "Working…" });
    link.hidden = true;
    try {
      const onReport = (/** @type {{progress?: string}} */ { progress }) =>
        (told.textContent = `${progress ?? "Working"}…`);
      const report = await call(task, { ...request(), solution: solution.checked, ...wish }, { signal, onReport });
      told.textContent = `${await deliver(report)} ${report.note ?? ""}`;
    } catch (error) {
      if (!signal.aborted)
        Object.assign(told, { className: "error", textContent: /** @type {Error} */ (error).message });
    }
  }

  /** @param {Shared} report */
  function copy(report) {
    Object.assign(link, { hidden: false, value: report.link }).select();
    return navigator.clipboard.writeText(link.value).then(
      () => "The link is copied.",
      () => "Copy the link from here.",
    );
  }

  /** @param {string} ending */
  const download =
    (ending) =>
    (/** @type {Shared} */ { data = "" }) => {
      const stem =
        work.name.replace(/^.*\/|\.\w+$/g, "") + (work.parts[1] && ending !== "pdf" ? `-${work.index + 1}` : "");
      const href = URL.createObjectURL(new Blob([Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0))]));
      h("a", { href, download: `${stem}.${ending}` }).click();
      return `Downloaded ${stem}.${ending}.`;
    };

  const box = dialog("Share", [
    h("h3", {}, `Copy a link to ${work.parts[1] ? `puzzle ${work.index + 1}` : "this puzzle"}`),
    h("div", { className: "row" }, ...SITES.map(([to, site]) => button(site, () => run("link", { to }, copy)))),
    h("h3", {}, "Download"),
    h(
      "div",
      { className: "row" },
      ...["svg", "png"].map((kind) => button(kind.toUpperCase(), () => run("picture", { kind }, download(kind)))),
      button("Booklet of the file", () => run("booklet", { text: wholeText(), paper: paper.value }, download("pdf"))),
      paper,
    ),
    h("label", {}, solution, "With the solution"),
    link,
    told,
  ]);
  box.signal.onabort = signals;
}
