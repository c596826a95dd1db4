/** The puzzle's title, size and settings, as a form. */

import { inTurn } from "./changes.js";
/** @import {Field} from "./messages.js" */
import { byId, fill, h, inputFor, inputOf, labelled, titled } from "./dom.js";
import { edit } from "./view.js";
import { work } from "./work.js";

/** What enters the text that is being typed into a field. @type {(() => void) | null} */
let pending = null;
let [formOf, formFor] = ["", work];

/** A shortcut leaves the focus where it is, so the browser does not tell that the field is finished. */
export const enterTyped = () => pending?.();

/** The fields whose text is not in the puzzle, each with the reason. */
export const refusedFields = () =>
  [...byId("details").querySelectorAll(".error:not(:empty)")]
    .map((error) => `${error.parentElement?.firstChild?.textContent} (${error.textContent})`)
    .join(", ");

/** The controls stay while only values change, so that the focus does. @param {Field[]} fields */
export function showForm(fields) {
  const of = JSON.stringify([work.name, work.index, fields.map((field) => field.name)]);
  if (of !== formOf || work !== formFor) fill(byId("details"), ...fields.map(control));
  [formOf, formFor] = [of, work];
  for (const { name, value, about, barred = [] } of fields) {
    const input = inputOf(`field-${name}`);
    for (const option of input.querySelectorAll("option")) option.disabled = barred.includes(option.value);
    const told = input.nextElementSibling;
    if (told && told.textContent !== about) told.textContent = about;
    if (input.dataset.value === String(value)) continue;
    input.dataset.value = String(value);
    if (pending && input === document.activeElement) continue;
    Object.assign(input, typeof value === "boolean" ? { checked: value } : { value });
    input.parentElement?.querySelector(".error")?.replaceChildren();
  }
}

/** @param {Field} field */
function control(field) {
  const { name, value, choices = [] } = field;
  const isFlag = typeof value === "boolean";
  const error = h("small", { className: "error", role: "alert" });
  const input = inputFor(field);
  input.id = `field-${name}`;
  const enter = () => {
    const [typed, on] = [input.value, inputOf(input.id).checked];
    [pending, error.textContent] = [null, ""];
    inTurn(() =>
      edit({ do: "field", name, ...(isFlag ? { on } : { value: typed }) }).catch((fault) => {
        error.textContent = choices.length ? `Not ${typed}: ${fault.message}` : fault.message;
        if (choices.length) input.value = input.dataset.value ?? "";
        error.scrollIntoView({ block: "nearest" });
      }),
    );
  };
  input.oninput = () => (pending = enter);
  input.onchange = input.onblur = enterTyped;
  const own = labelled(titled(name), input);
  own.append(h("small"), error);
  return own;
}

addEventListener("beforeunload", (event) => pending && event.preventDefault());
