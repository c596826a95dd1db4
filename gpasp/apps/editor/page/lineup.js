/** The form for a line-up, from which a new round is generated. */

/** @import {Slot} from "./messages.js" */
import { call } from "./api.js";
import { headerForm } from "./cover.js";
import { button, dialog, h, labelled, sentence } from "./dom.js";
import { beginNew } from "./files.js";
import { genreInput } from "./genres.js";
import { recall, remember } from "./tab.js";

const ADVICE = "You can play it as it is, change its points in Set, or make it again: the form keeps your line-up.";
const LEVELS = ["", "easy", "medium", "hard"];
/** @type {Slot} */
const EMPTY = { genre: "", count: "1", size: "", difficulty: "", points: "" };

/** @param {() => void} onMade */
export function askLineUp(onMade) {
  /** @type {import("./messages.js").LineUp} */
  const last = recall("line-up") ?? {
    header: { title: "Practice", minutes: "", authors: "", date: "" },
    slots: [EMPTY, EMPTY, EMPTY],
  };
  const header = headerForm(last.header);
  /** @type {Map<Element, () => Slot>} */
  const readers = new Map();
  const list = h("div", { className: "slots" });
  const add = (/** @type {Slot} */ slot) => {
    const { element, read } = rowOf(slot);
    readers.set(element, read);
    list.append(element);
    return element;
  };
  last.slots.forEach(add);
  const about =
    "Only the genre is needed. Points, such as 20 or 15, 40 for two puzzles, also choose the level. A puzzle takes some seconds to make.";
  const more = button("Add a row", () => add(EMPTY).querySelector("input")?.focus());
  dialog("Make a round", [header.element, list, h("div", { className: "row" }, more), h("small", {}, about)], {
    Generate: async (options) => {
      // Faults go by the row's number, so empty rows must go first.
      const rows = [...list.children].map((element) => ({ element, slot: readers.get(element)?.() ?? EMPTY }));
      const used = rows.filter(({ slot }) => JSON.stringify(slot) !== JSON.stringify(EMPTY));
      if (!used.length) throw new Error("Name at least one genre.");
      list.replaceChildren(...used.map(({ element }) => element));
      const lineUp = { header: header.read(), slots: used.map(({ slot }) => slot) };
      remember("line-up", lineUp);
      const { text, notes } = await call("line_up", lineUp, options);
      const { parts, tail } = await call("split", { text }, options);
      const stem = lineUp.header.title
        .toLowerCase()
        .match(/[\p{L}\p{N}]+/gu)
        ?.join("-")
        .slice(0, 60);
      await beginNew(stem ?? "round", { parts, tail, mode: "round" });
      onMade();
      if (notes.length)
        dialog("The round is ready", [
          ...notes.map((note) => h("p", {}, `${sentence(note)}.`)),
          h("p", { className: "soft" }, ADVICE),
        ]);
    },
  });
}

/** @param {Slot} slot */
function rowOf(slot) {
  const genre = genreInput(slot.genre);
  const count = h("input", { value: slot.count, inputMode: "numeric" });
  const size = h("input", { value: slot.size, placeholder: "usual" });
  const points = h("input", { value: slot.points });
  const level = h("select", {}, ...LEVELS.map((value) => h("option", { value }, value || "any")));
  level.value = slot.difficulty;
  /** @type {HTMLButtonElement} */
  const remove = Object.assign(
    button("×", () => element.remove(), "quiet icon"),
    { ariaLabel: "Remove this row" },
  );
  const fields = { Genre: genre, Count: count, Size: size, Level: level, Points: points };
  const element = h("div", {}, ...Object.entries(fields).map(([name, input]) => labelled(name, input)), remove);
  /** @returns {Slot} */
  const read = () => ({
    genre: genre.value,
    count: count.value,
    size: size.value,
    difficulty: level.value,
    points: points.value,
  });
  return { element, read };
}
