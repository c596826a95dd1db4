/** Saving the open files, and dropping their changes. */

import { call } from "./api.js";
import { changed, inTurn } from "./changes.js";
import { refusedFields } from "./details.js";
import { dialog, h, labelled, notice } from "./dom.js";
import { everything, follow, giveUp } from "./drafts.js";
import { readPuzzles, readRules } from "./files.js";
import { change, extraName, isUnsaved, rename, request, wholeText, work } from "./work.js";

/**
 * The puzzles with the extra rules from beside their file in each, or else why those `stay` there.
 * @param {string} name The file's name to be. @param {AbortSignal} [signal] @returns {Promise<{texts?: string[], stays?: string}>}
 */
export async function takeOver(name, signal) {
  if (!work.rules[extraName()].text.trim()) return {};
  const asked = { ...request(), texts: work.parts.map((own) => own.text), target: name };
  const { texts, reason } = await call("take_over", asked, { signal }).catch((error) => ({
    texts: undefined,
    reason: error.message,
  }));
  return texts ? { texts } : { stays: `The rules of ${extraName(name)} stay in that file, and still hold: ${reason}.` };
}

/** The open files, as they would be with the puzzles under this name. @param {string} name @param {string[]} [texts] See `takeOver`. */
function filesAs(name, texts) {
  const { [extraName()]: extra, ...genres } = work.rules;
  const parts = work.parts.map((own, index) => ({ ...own, text: texts?.[index] ?? own.text }));
  const fresh = { saved: "", version: null };
  return {
    [name]: {
      text: wholeText({ ...work, parts }),
      ...(name === work.name ? { saved: work.saved, version: work.version } : fresh),
    },
    [extraName(name)]: { ...extra, ...(texts && { text: "" }), ...(extraName(name) !== extraName() && fresh) },
    ...genres,
  };
}

/**
 * Afterwards the disk has what the page has, or else nothing is written and the user is asked.
 * @param {Record<string, string | null>} allowed The versions on the disk that the user has agreed to overwrite.
 * @returns {Promise<void>}
 */
export async function save(name = work.name, allowed = {}) {
  const now = () => JSON.stringify(filesAs(name));
  const before = now();
  const { texts, stays = "" } = await takeOver(name);
  if (before !== now()) return save(name, allowed);
  const all = filesAs(name, texts);
  /** @type {Record<string, {text: string, version: string | null}>} */
  const files = {};
  for (const [own, file] of Object.entries(all)) {
    const { text, version } = await call("read", { name: own });
    if (text === file.text) file.version = version;
    else files[own] = { text: file.text, version: version && (allowed[own] ?? file.version) };
  }
  /** @type {import("./messages.js").Saved} */
  const answer = Object.keys(files).length ? await call("save", { files }) : { saved: {} };
  if (answer.changed) return askAbout(name, answer.changed, allowed);
  const written = Object.keys(files)
    .filter((own) => answer.saved[own])
    .join(" and ");
  const told = texts ? `The rules of ${extraName()} are now in each puzzle.` : stays;
  // Only now, so that dropping the changes of one file cannot lose rules that have left the other.
  const isMoved = texts && before === now();
  if (name !== work.name) {
    await giveUp();
    rename(name);
    follow({ id: "", revision: 0 }, { ...everything(), parts: [] });
  }
  for (const [own, { text, version }] of Object.entries(all))
    Object.assign(own === name ? work : work.rules[own], {
      saved: text,
      version: files[own] ? answer.saved[own] : version,
    });
  if (isMoved)
    change(() => {
      for (const [index, own] of work.parts.entries()) own.text = texts[index];
      work.rules[extraName()].text = "";
    });
  changed();
  const refused = refusedFields();
  if (refused) notice(`${written ? `Saved ${written}, but not` : "Not saved:"} ${refused}`, "bad");
  else notice(`${written ? `Saved ${written}.` : "Nothing is unsaved."} ${told}`);
}

/** @param {string} name @param {Record<string, string | null>} versions @param {Record<string, string | null>} allowed */
function askAbout(name, versions, allowed) {
  const [names, known] = [Object.keys(versions), filesAs(name)];
  const told = names.map((own) => `${own} ${known[own].version ? "changed on the disk" : "exists already"}`);
  const canDrop = name === work.name;
  const about = `Nothing has been written.${canDrop ? ` Dropping your changes reads only ${names.join(" and ")} again.` : ""}`;
  dialog(told.join(", and "), [h("p", {}, about)], {
    "Save under another name": saveAs,
    Overwrite: () => save(name, { ...allowed, ...versions }),
    ...(canDrop && { "Drop my changes": () => inTurn(() => drop(names)) }),
  });
}

/** Read these files again, as one step that can be undone. @param {string[]} names */
async function drop(names) {
  const rules = await Promise.all(
    names.filter((own) => work.rules[own]).map(async (own) => [own, await readRules(own)]),
  );
  const read = names.includes(work.name) ? await readPuzzles(work.name) : null;
  change(() => {
    Object.assign(work.rules, Object.fromEntries(rules));
    if (read) Object.assign(work, read.work, { index: read.work.parts[work.index] ? work.index : 0 });
  });
}

export function saveAs() {
  const input = h("input", { value: work.name });
  dialog("Save as", [labelled("File name", input, "In the folder that the editor was started for.")], {
    Save: async () => {
      const name = input.value.trim() + (/\.ya?ml$/i.test(input.value.trim()) ? "" : ".yaml");
      const { drafts } = await call("drafts", { name });
      if (name !== work.name && drafts.some((own) => own.work.unsaved))
        throw new Error(`${name} has unsaved work of its own. Choose another name, or open it and drop that work.`);
      await save(name);
    },
  });
  input.select();
}

export function discard() {
  if (!isUnsaved()) return notice("Nothing is unsaved.");
  const names = Object.keys(filesAs(work.name));
  const about = work.version
    ? `${work.name} and its rules will be as they are on the disk. Undo brings the changes back.`
    : `${work.name} is not on the disk, so all of it goes. This cannot be undone.`;
  dialog("Drop the unsaved changes?", [h("p", {}, about)], { "Drop them": () => inTurn(() => drop(names)) });
}
