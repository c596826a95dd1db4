/** The first screen: the folder's files, a place to paste, and the gallery of genres. */

import { call, newest } from "./api.js";
import { askBeginning } from "./beginning.js";
import { inTurn } from "./changes.js";
import { button, byId, counted, fill, h, inputOf, notice, once } from "./dom.js";
import { keep } from "./drafts.js";
import { open, take } from "./files.js";
import { showGallery } from "./gallery.js";
import { split } from "./importing.js";
import { askLineUp } from "./lineup.js";
import { work } from "./work.js";

const signals = newest();
let isAdding = false;

export function leaveHome() {
  if (!work.parts.length) return showHome(!!work.name);
  signals();
  byId("home").hidden = true;
  byId("editor").hidden = false;
  byId(work.mode === "round" ? "cover" : "board").focus({ preventScroll: true });
  scrollTo(0, 0);
}

/** With `adding`, what is chosen goes into the open file. */
export async function showHome(adding = false) {
  isAdding = adding;
  byId("editor").hidden = byId("bubble").hidden = true;
  byId("home").hidden = false;
  byId("home-title").textContent = adding ? `Add a puzzle to ${work.name}` : "What would you like to set?";
  byId("rounds").hidden = adding && work.parts.length > 0;
  Object.assign(byId("back"), { hidden: !work.parts.length, textContent: `Back to ${work.name}` });
  // On a phone, the keyboard would come up and hide the page.
  if (!matchMedia("(pointer: coarse)").matches) {
    inputOf("search").select();
    inputOf("search").focus({ preventScroll: true });
  }
  showGallery(signals(), (genre) => askBeginning(genre, bring));
  await keep();
  const { files, unsaved, folder } = await call("list", {});
  const names = [...new Set([...unsaved, ...files])];
  const entry = (/** @type {string} */ name) =>
    button(
      h("span", {}, name),
      () => inTurn(async () => (await open(name)) && leaveHome()),
      unsaved.includes(name) ? "quiet unsaved" : "quiet",
    );
  byId("folder").textContent = `In ${folder}`;
  fill(
    byId("files"),
    ...names.map(entry),
    !names.length && h("p", {}, "No puzzle files yet. What you save appears here."),
  );
}

/** Resolves to the links that were left out, or to null if nothing was taken. @param {string} text @param {string} stem */
async function bring(text, stem) {
  const found = await split({ text });
  if (!found) return null;
  await take(found, stem, isAdding);
  leaveHome();
  return found.readings.filter((own) => own.fault);
}

/** What could not be read stays in the box. @param {string} text */
async function paste(text, stem = "pasted") {
  byId("paste-error").textContent = "";
  try {
    const left = await bring(text, stem);
    if (!left) return;
    inputOf("paste").value = left.map((own) => own.source).join("\n");
    if (left[0])
      notice(`${counted(left.length, "link")} could not be read. The box for pasting keeps what was left out.`);
  } catch (error) {
    byId("paste-error").textContent = /** @type {Error} */ (error).message;
  }
}

/** @param {File | undefined} file */
const upload = async (file) => file && paste(await file.text(), file.name.replace(/^\.+|\.\w+$/g, "") || "pasted");

byId("open-pasted").onclick = once(() => paste(inputOf("paste").value));
byId("pick").onclick = () => byId("upload").click();
byId("upload").onchange = () => upload(inputOf("upload").files?.[0]).finally(() => (inputOf("upload").value = ""));
byId("line-up").onclick = () => askLineUp(leaveHome);
byId("back").onclick = leaveHome;
byId("home").ondragover = (event) => event.preventDefault();
byId("home").ondrop = (event) => {
  event.preventDefault();
  upload(event.dataTransfer?.files[0]);
};
