/** The bar that offers the open file's other drafts. */

import { inTurn } from "./changes.js";
/** @import {Stamp} from "./messages.js" */
import { button, byId, dialog, fill, h } from "./dom.js";
import { draft, forget } from "./drafts.js";
import { open } from "./files.js";
import { work } from "./work.js";

let shownOf = "";

export function showOthers() {
  const others = draft.stored.filter(({ id }) => id !== draft.base.id);
  if (shownOf === JSON.stringify(others)) return;
  shownOf = JSON.stringify(others);
  byId("others").hidden = !others.length;
  fill(byId("others"), ...others.map(row));
}

/** @param {Stamp} other */
function row(other) {
  const time = new Date(other.revision).toLocaleString([], { dateStyle: "medium", timeStyle: "medium" });
  const text = `${work.name} has another draft, from ${time}. Both are kept.`;
  const ask = () =>
    dialog(`Delete the draft from ${time}?`, [h("p", {}, "What you see here stays. This cannot be undone.")], {
      "Delete the draft": () => forget(other),
    });
  const take = () => inTurn(() => open(work.name, { draft: other.id, mode: work.mode, asItIs: true }));
  return h("p", {}, text, button("Switch to it", take), button("Delete it…", ask, "quiet"));
}
