/** The dialog for a new puzzle of one genre. */

/** @import {Card, Field} from "./messages.js" */
import { call, newest } from "./api.js";
import { dialog, fill, h, inputFor, labelled, titled } from "./dom.js";

/** @param {Card} genre @param {(text: string, name: string) => Promise<unknown>} onBegun */
export function askBeginning(genre, onBegun) {
  const size = h("input", { value: genre.size.includes("x") ? genre.size : `${genre.size}x${genre.size}` });
  const [chips, fields] = [h("div", { className: "chips" }, "Trying which fit…"), h("div", { className: "fields" })];
  const modifiers = h("details", {}, h("summary", {}, "Add modifiers"), chips);
  /** What the person has set. The other fields follow the size. @type {Record<string, string>} */
  const values = {};
  /** @type {Map<string, HTMLInputElement | HTMLSelectElement>} */
  const inputs = new Map();
  const signals = newest();
  const ticked = () => [...chips.querySelectorAll("input")].filter((box) => box.checked).map((box) => box.value);
  const asked = () => ({ genre: [genre.name, ...ticked()], size: size.value, values });

  /** @param {{fields: Field[]}} form */
  function show(form) {
    for (const [name, input] of inputs) {
      if (form.fields.some((field) => field.name === name)) continue;
      input.parentElement?.remove();
      inputs.delete(name);
      delete values[name];
    }
    for (const field of form.fields) {
      const input = inputs.get(field.name) ?? inputFor(field);
      if (!inputs.has(field.name)) fields.append(labelled(titled(field.name), input, field.about));
      inputs.set(field.name, input);
      input.oninput = () => (values[field.name] = input.value);
      if (!(field.name in values)) input.value = String(field.value);
    }
  }

  // A size that is refused is told on starting.
  const refresh = () => call("form", asked(), { signal: signals() }).then(show, () => {});

  async function offerModifiers() {
    const found = Object.entries((await call("modifiers", { name: genre.name })).modifiers);
    const boxes = found.map(([value, title]) => h("label", { title }, h("input", { type: "checkbox", value }), value));
    fill(chips, ...boxes, !found.length && "None fits this genre.");
  }

  /** @param {import("./messages.js").Beginning} wish */
  async function begin(wish) {
    const { text, name } = await call("new", wish);
    await onBegun(text, name);
  }

  fields.append(labelled("Size", size, "Rows by columns."));
  size.oninput = chips.onchange = refresh;
  modifiers.addEventListener("toggle", offerModifiers, { once: true });
  dialog(genre.title, [h("p", {}, genre.rules.join(" ")), fields, modifiers], {
    "Start empty": () => begin(asked()),
    "Open the example": () => begin({ genre: [genre.name], size: "", example: true }),
  });
  size.select();
  refresh();
}
