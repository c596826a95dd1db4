/** Undo and redo for one owner, whose states are texts. Only their differences are stored. */

import { recall, remember } from "./tab.js";

/** @typedef {[number, number, string]} Patch What stays of the start and of the end, and what comes between. */

const MOST_UNDONE = 300;

/** @param {string} from @param {string} to @returns {Patch} */
function patch(from, to) {
  const most = Math.min(from.length, to.length);
  let [start, end] = [0, 0];
  while (start < most && from[start] === to[start]) start++;
  while (start + end < most && from.at(-1 - end) === to.at(-1 - end)) end++;
  return [start, end, to.slice(start, to.length - end)];
}

/** @param {string} text @param {Patch} patch */
const patched = (text, [start, end, between]) => text.slice(0, start) + between + text.slice(text.length - end);

export class History {
  /** @type {{now: string, past: Patch[], future: Patch[]}} */
  #steps;
  #name;
  #last = { group: "", at: 0 };

  /** It goes on from the tab's earlier one of this name, if that ended in a state that `fits`. @param {string} name @param {string} now */
  constructor(name, now, fits = (/** @type {string} */ state) => state === now) {
    const kept = recall(name);
    this.#name = name;
    this.#steps = kept && fits(kept.now) ? kept : { now, past: [], future: [] };
  }

  /** @param {string} name */
  rename(name) {
    remember((this.#name = name), this.#steps);
  }

  canUndo = (redo = false) => (redo ? this.#steps.future : this.#steps.past).length > 0;

  /** Quick changes of one `group`, such as typing, are undone together. @param {string} before @param {string} after */
  record(before, after, group = "") {
    if (before === after) return;
    const steps = this.#steps;
    if (group && group === this.#last.group && Date.now() - this.#last.at < 1000) this.#drift(after);
    else {
      this.#drift(before);
      steps.past = [...steps.past, patch(after, before)].slice(-MOST_UNDONE);
    }
    Object.assign(steps, { now: after, future: [] });
    this.#last = { group, at: Date.now() };
    remember(this.#name, steps);
  }

  /** The state to go back or on to, if there is one. @param {string} now */
  undo(now, redo = false) {
    this.#drift(now);
    const { past, future } = this.#steps;
    const step = (redo ? future : past).pop();
    if (!step) return null;
    const state = (this.#steps.now = patched(now, step));
    (redo ? past : future).push(patch(state, now));
    this.#last.group = "";
    return state;
  }

  /** The state has moved on by something that is no step of its own. @param {string} now */
  #drift(now) {
    const steps = this.#steps;
    for (const own of [steps.past, steps.future]) {
      const last = own.pop();
      if (last) own.push(patch(now, patched(steps.now, last)));
    }
    steps.now = now;
  }
}
