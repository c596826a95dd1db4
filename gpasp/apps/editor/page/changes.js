/** Whoever changes something says so here, and all that shows or stores it follows. */

import { byId, notice } from "./dom.js";

/** @type {(() => void)[]} */
const listeners = [];

/** @param {() => void} listener */
export const onChange = (listener) => listeners.push(listener);

export function changed() {
  for (const listener of listeners) listener();
}

let turn = Promise.resolve();
let waiting = 0;

/** Actions run in the order of the gestures, each on the outcome of the last. @param {() => unknown} action */
export function inTurn(action) {
  const count = (/** @type {number} */ more) => {
    waiting += more;
    byId("editor").ariaBusy = String(waiting > 0);
  };
  count(1);
  turn = turn
    .then(action)
    .catch((error) => notice(error.message, "bad"))
    .then(() => count(-1));
  return turn;
}

addEventListener("beforeunload", (event) => waiting && event.preventDefault());
