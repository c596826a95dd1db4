/** The draft that the server keeps of the open file, and the file's other drafts. */

/** @import {Kept, Stamp} from "./messages.js" */
import { call } from "./api.js";
import { onChange } from "./changes.js";
import { byId, notice } from "./dom.js";
import { entries, isPlayed, practice } from "./games.js";
import { rounds } from "./rounds.js";
import { announce, onAnnounced, owner } from "./tab.js";
import { isUnsaved, wholeText, work } from "./work.js";

/** The stored draft that this tab goes on from, what it holds, and all that were stored when the tab last asked. */
export const draft = { base: { id: "", revision: 0 }, substance: "", stored: /** @type {Stamp[]} */ ([]) };
/** @type {Promise<void> | null} */
let sending = null;
let isDue = false;

/** @returns {Kept} */
export const everything = () => ({ ...work, unsaved: isUnsaved(), games: practice, rounds });

/** What a person has entered. The clocks, what they bring about, and what is in view are not part of it. @param {Kept} of */
function substance(of = everything()) {
  const rules = Object.entries(of.rules).filter(([, file]) => file.text !== file.saved);
  const sittings = of.rounds.map((own) => [own.ends, own.closed ?? own.ends, own.games.map(entries)]);
  return JSON.stringify([wholeText(of), of.saved, rules, of.games.filter(isPlayed).map(entries), sittings]);
}

/** Whether another tab has gone on from this one's draft, while nothing was entered here. */
export const isOutrun = () =>
  draft.stored.some(({ id, revision }) => id === draft.base.id && revision !== draft.base.revision) &&
  substance() === draft.substance;

/** Go on from a draft that holds `held`. @param {Stamp} base @param {Kept} held */
export function follow({ id, revision }, held) {
  Object.assign(draft, { base: { id, revision }, substance: substance(held), stored: [] });
}

/** Resolves when nothing is under way any more. */
export function keep() {
  isDue = !!work.name;
  sending ??= send().finally(() => (sending = null));
  return sending;
}

/** Before the work gives way to other work. */
export async function putAway() {
  await keep();
  if (isDue && (isUnsaved() || substance() !== draft.substance))
    throw new Error(`The changes to ${work.name} are only in this page, so it stays open.`);
}

/** The work is saved under another name. A draft that another tab owns stays for that tab. */
export async function giveUp() {
  await keep();
  await call("keep", { name: work.name, work: null, base: draft.base, owner, isChange: false });
}

/** Delete another draft, unless it has changed since. @param {Stamp} base */
export async function forget(base) {
  await call("keep", { name: work.name, work: null, base, owner, isChange: true });
  await keep();
}

async function send() {
  byId("file").ariaBusy = "true";
  try {
    while (isDue) {
      isDue = false;
      const [{ name }, { base }, now, all] = [work, draft, substance(), everything()];
      const kept = all.unsaved || all.games.length || all.rounds.length ? all : null;
      const answer = await call("keep", { name, work: kept, base, owner, isChange: now !== draft.substance });
      if (answer.base.revision !== base.revision) announce(name);
      if (base === draft.base) Object.assign(draft, answer, { substance: now });
    }
    byId("file").ariaBusy = "false";
    document.dispatchEvent(new Event("kept"));
  } catch (error) {
    isDue = true;
    notice(`The last changes are only in this page. ${/** @type {Error} */ (error).message}`, "bad");
  }
}

onChange(keep);
onAnnounced((name) => name === work.name && keep());
addEventListener("focus", keep);
document.addEventListener("visibilitychange", keep);
addEventListener("beforeunload", (event) => {
  const isGone = isUnsaved() && !draft.stored.some(({ id }) => id === draft.base.id);
  if (work.name && (isGone || substance() !== draft.substance)) event.preventDefault();
});
