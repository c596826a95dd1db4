/** What belongs to this tab alone, and outlives a reload. */

/** @type {Map<string, unknown>} */
const memory = new Map(JSON.parse(sessionStorage.memory ?? "[]"));

/** @param {string} name @returns {any} */
export const recall = (name) => memory.get(name);

/** @param {string} name @param {unknown} value */
export function remember(name, value) {
  memory.delete(name);
  memory.set(name, value);
}

sessionStorage.owner ??= crypto.randomUUID();
/** @type {string} */
export const owner = sessionStorage.owner;

// The browser gives a tab a few megabytes. Beyond them, the oldest things go.
addEventListener("pagehide", () => {
  for (let kept = [...memory]; kept.length; kept = kept.slice(Math.ceil(kept.length / 2))) {
    try {
      return sessionStorage.setItem("memory", JSON.stringify(kept));
    } catch {}
  }
});

const channel = new BroadcastChannel(location.pathname);

/** Tell the other tabs that this one is at work on a file. @param {string} name */
export const announce = (name) => channel.postMessage(name);

/** @param {(name: string) => void} listener */
export const onAnnounced = (listener) => channel.addEventListener("message", (event) => listener(event.data));
