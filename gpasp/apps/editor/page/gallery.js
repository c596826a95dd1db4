/** The genres as cards, and the search through them. */

/** @import {Card, Gallery} from "./messages.js" */
import { call } from "./api.js";
import { button, byId, fill, h, imageOf, inputOf, notice } from "./dom.js";

const FIRST_CARDS = 11;
/** @type {Card[]} */
let genres = [];
/** @type {Map<string, HTMLImageElement>} */
const pictures = new Map();
/** @type {(genre: Card) => void} */
let choose = () => {};

/** @param {AbortSignal} signal @param {typeof choose} onChoice */
export function showGallery(signal, onChoice) {
  choose = onChoice;
  const pictured = [...pictures].filter(([, picture]) => picture.src).map(([name]) => name);
  call("gallery", { pictured }, { signal, onReport }).catch((error) => signal.aborted || notice(error.message, "bad"));
}

/** @param {Gallery} report */
function onReport(report) {
  if (report.name) pictureOf(report.name).src = imageOf(report.svg ?? "");
  else if (JSON.stringify(genres) !== JSON.stringify(report.genres)) {
    genres = report.genres ?? [];
    showCards();
  }
}

/** @param {string} name */
function pictureOf(name) {
  const picture = pictures.get(name) ?? h("img", { alt: "" });
  pictures.set(name, picture);
  return picture;
}

/** A search puts the titles that fit before the rules that do. */
function found() {
  const query = inputOf("search").value.trim().toLowerCase();
  const fits = (/** @type {string[]} */ texts) =>
    query.split(/\s+/).every((word) => texts.join(" ").toLowerCase().includes(word));
  const rank = (/** @type {Card} */ own) =>
    query
      ? own.title.toLowerCase().startsWith(query)
        ? own.title.length
        : fits([own.name, own.title, ...own.aliases])
          ? 100
          : 200
      : own.rules.length;
  return genres
    .filter((own) => fits([own.name, own.title, own.group, ...own.aliases, ...own.rules]))
    .toSorted((a, b) => rank(a) - rank(b));
}

function showCards() {
  const query = inputOf("search").value.trim();
  const card = (/** @type {Card} */ genre) =>
    h("button", { className: "card", onclick: () => choose(genre) }, h("div", {}, pictureOf(genre.name)), genre.title);
  const groups = Map.groupBy(found(), (genre) => (query ? "Genres that fit" : genre.group));
  const order = genres.map((genre) => genre.group);
  const sections = [...groups]
    .toSorted(([a], [b]) => order.indexOf(a) - order.indexOf(b))
    .map(([group, own]) => {
      // A long list of variants would hide the other families.
      const cut = !query && own.length > 2 * FIRST_CARDS ? FIRST_CARDS : own.length;
      const more = button(
        `${own.length - cut} more…`,
        () => {
          const rest = own.slice(cut).map(card);
          more.replaceWith(...rest);
          rest[0].focus();
        },
        "card more",
      );
      return h(
        "section",
        {},
        h("h3", {}, group),
        h("div", { className: "cards" }, ...own.slice(0, cut).map(card), cut < own.length && more),
      );
    });
  fill(
    byId("gallery"),
    ...sections,
    !sections.length && h("p", {}, `No genre has “${query}” in its name or rules. Try one word, such as loop or sum.`),
  );
}

byId("search").oninput = showCards;
byId("search").onkeydown = (event) => {
  if (event.key !== "Enter" || !found()[0]) return;
  event.preventDefault();
  choose(found()[0]);
};
