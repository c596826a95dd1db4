/** Opening files and their drafts, and adding and removing puzzles. */

/** @import {Draft, Kept, Mode, RuleFile, Split, Work} from "./messages.js" */
import { call } from "./api.js";
import { changed, inTurn } from "./changes.js";
import { notice } from "./dom.js";
import { draft, follow, isOutrun, putAway } from "./drafts.js";
import { isPlayed, startPractice } from "./games.js";
import { split } from "./importing.js";
import { running, startRounds } from "./rounds.js";
import { remember } from "./tab.js";
import { blank, change, extraName, isRound, startWork, wholeText, work } from "./work.js";

/** @typedef {{draft?: string | null, index?: number, mode?: Mode, asItIs?: boolean}} Wish */

/** @param {string} name @returns {Promise<RuleFile>} */
export async function readRules(name) {
  const { text, version } = await call("read", { name });
  return { text, saved: text, version };
}

/** The file as it is on the disk, unless the person gives up on its links. @param {string} name */
export async function readPuzzles(name) {
  const { text, version } = await call("read", { name });
  const found = await split({ text, file: name });
  return (
    found && { work: { parts: found.parts, tail: found.tail, version, saved: text }, isForeign: !!found.readings[0] }
  );
}

/** Unsaved work and a running round come before what is on the disk. False if nothing was opened. @param {string} name @param {Wish} wish */
export async function open(name, wish = {}) {
  await putAway();
  const { drafts, version } = await call("drafts", { name });
  const fitting = drafts.find((own) => own.work.unsaved || own.work.version === version);
  /** @type {Draft | undefined} */
  const chosen = drafts.find((own) => own.id === wish.draft) ?? fitting ?? drafts[0];
  const kept = chosen?.work;
  const isTimed = kept?.rounds.some((own) => !own.closed);
  if (kept && (wish.asItIs || isTimed || !version || kept.version === version || wholeText(kept) !== kept.saved)) {
    const since = kept.version === version ? "" : `The file ${version ? "has changed on" : "is gone from"} the disk.`;
    notice(`${kept.unsaved && !wish.mode ? "Your unsaved work is back. " : ""}${since}`);
    await begin(version ? kept : { ...kept, version, saved: "" }, wish, chosen);
    return true;
  }
  const read = await readPuzzles(name);
  if (!read) return false;
  const { parts, tail } = read.work;
  if (read.isForeign)
    await beginNew(name.replace(/\.\w+$/, ""), { parts, tail }, (await readRules(extraName(name))).text);
  else {
    // A game whose puzzle is no longer in the file stays in its own draft, and is offered.
    const has = (/** @type {Work["parts"]} */ own, /** @type {string} */ text) =>
      own.some((part) => part.text.trim() === text.trim());
    const losesGame = kept?.games.some(
      (game) => isPlayed(game) && has(kept.parts, game.text) && !has(parts, game.text),
    );
    const from = chosen && losesGame ? { ...chosen, id: crypto.randomUUID().slice(0, 8), revision: 0 } : chosen;
    await begin({ ...fresh(name), ...kept, ...read.work }, wish, from);
  }
  return true;
}

/** @param {string} name @returns {Kept} */
const fresh = (name) => ({ ...blank(name), unsaved: false, games: [], rounds: [] });

/** A round opens on its cover, unless it is being played or set. @param {Kept} kept @param {Wish} wish @param {Draft} [from] */
async function begin(kept, wish, from) {
  const { games, rounds, unsaved, ...opened } = structuredClone(kept);
  for (const name of new Set([extraName(opened.name), ...Object.keys(opened.rules)])) {
    const [own, onDisk] = [opened.rules[name], await readRules(name)];
    if (!own || own.text === own.saved || own.text === onDisk.text) opened.rules[name] = onDisk;
  }
  await putAway();
  follow(from ?? { id: "", revision: 0 }, from?.work ?? { ...kept, parts: opened.version ? opened.parts : [] });
  const index = wish.index ?? opened.index;
  const mode = wish.mode ?? (isRound(opened) && !(unsaved && opened.mode === "set") ? "round" : opened.mode);
  if (!wish.mode) remember(`score ${opened.name}`, null);
  startWork({ ...opened, index: opened.parts[index] ? index : 0, mode });
  startPractice(games);
  startRounds(rounds);
  if (running()) work.mode = "play";
  changed();
}

/** A new file takes no name that has a file, a draft or other rules. @param {string} stem @param {Partial<Work>} found */
export async function beginNew(stem, found, text = "") {
  for (let number = 1; ; number++) {
    const name = `${stem}${number > 1 ? `-${number}` : ""}.yaml`;
    const { version, drafts } = await call("drafts", { name });
    if (version || drafts.length) continue;
    const rules = await readRules(extraName(name));
    remember(`origin ${name}`, null);
    if (!rules.version || rules.text === text)
      return begin(
        { ...fresh(name), ...found, rules: { [extraName(name)]: { ...rules, text } } },
        { mode: found.mode },
      );
  }
}

/** The puzzles of a text go into the open file, or into a new one. @param {Split} found @param {string} stem @param {boolean} isAdded */
export async function take({ parts, tail }, stem, isAdded) {
  if (!parts.length) throw new Error("There is no puzzle in this text.");
  if (!isAdded) return beginNew(stem.replaceAll("+", "-"), { parts, tail });
  change(() => {
    const before = work.tail.replace(/([^\n])$/, "$1\n");
    const needsSeparator =
      (work.parts.length || before) && !/(^|\n)---.*\n$/.test(before) && !parts[0].lead.startsWith("---");
    parts[0].lead = before + (needsSeparator ? "---\n" : "") + parts[0].lead;
    Object.assign(work, { index: work.parts.length, parts: [...work.parts, ...parts], tail });
  });
}

/** What led up to the puzzle, such as the round's header, stays. */
export function remove() {
  change(() => {
    const [{ lead }] = work.parts.splice(work.index, 1);
    const next = work.parts[work.index];
    if (next) next.lead = lead + next.lead.replace(/^---[ \t]*\n?/, "");
    else work.tail = lead.replace(/---\s*$/, "") + work.tail;
    work.index = Math.min(work.index, work.parts.length - 1);
  });
}

// A tab that has entered nothing meanwhile follows the one that has.
document.addEventListener("kept", () => {
  if (!isOutrun()) return;
  inTurn(async () => {
    if (!isOutrun()) return;
    const wasTimed = running();
    await open(work.name, { draft: draft.base.id, index: work.index, mode: work.mode, asItIs: true });
    if (!wasTimed || running()) return;
    work.mode = "round";
    changed();
  });
});
