/** A field that suggests the names of genres. */

import { call } from "./api.js";
import { byId, fill, h } from "./dom.js";

export function genreInput(value = "") {
  const input = h("input", { value, autocapitalize: "off", spellcheck: false });
  input.setAttribute("list", "genre-names");
  if (!byId("genre-names").children.length)
    call("gallery", { pictured: null }).then(
      ({ genres = [] }) =>
        fill(byId("genre-names"), ...genres.map((own) => h("option", { value: own.name }, own.title))),
      () => {}, // A name can still be typed.
    );
  return input;
}
