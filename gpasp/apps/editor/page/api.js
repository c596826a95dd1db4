/** Requests to the server. Every address is relative, and so carries the token. */

/** @import {Fault, Signals, Tasks} from "./messages.js" */
import { sentence } from "./dom.js";

const GONE = "The editor's server does not answer. Start `gpasp edit` again, and open the address that it prints.";

/** The file's name in faults of the rules that a puzzle carries. Their lines are those of the puzzle's text. */
export const CARRIED = "<rules>";

export class Refusal extends Error {
  /** @param {Fault} fault */
  constructor(fault) {
    const inFile = fault.file && fault.file !== "<text>" ? `${fault.file}${fault.line ? `:${fault.line}` : ""}: ` : "";
    const place = fault.file === CARRIED ? "In the rules: " : inFile;
    super(place + (place ? fault.cause : sentence(fault.cause)));
    this.fault = fault;
  }
}

/** @param {unknown} error @returns {Fault} */
export const faultOf = (error) => (error instanceof Refusal ? error.fault : { cause: String(error) });

/**
 * Resolves to all of a task's reports in one object, and passes that to `onReport` each time it grows.
 * @template {keyof Tasks} Name
 * @param {Name} task @param {Tasks[Name]["request"]} request
 * @param {{signal?: AbortSignal, onReport?: (report: Partial<Tasks[Name]["report"]> & Signals) => void}} options
 * @returns {Promise<Tasks[Name]["report"]>}
 */
export async function call(task, request, { signal, onReport } = {}) {
  const gone = () => Promise.reject(signal?.aborted ? signal.reason : new Refusal({ cause: GONE }));
  const response = await fetch(`api/${task}`, { method: "POST", body: JSON.stringify(request), signal }).catch(gone);
  if (response.status === 403 || !response.body) return gone();
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  const all = /** @type {Tasks[Name]["report"]} */ ({});
  for (let held = ""; ; ) {
    const { value = "\n", done } = await reader.read().catch(gone);
    signal?.throwIfAborted();
    const lines = (held + value).split("\n");
    held = lines.pop() ?? "";
    for (const report of lines.filter(Boolean).map((line) => JSON.parse(line))) {
      if (report.error) throw new Refusal(report.error);
      Object.assign(all, report);
      onReport?.(/** @type {any} */ (all));
    }
    if (done) return all;
  }
}

/** Each call cancels the work of the one before, whose results then never arrive. */
export function newest() {
  let controller = new AbortController();
  return () => {
    controller.abort();
    controller = new AbortController();
    return controller.signal;
  };
}

/** Jobs run one at a time, and of those that wait only the last. Cancelling one would cost its worker. */
export function latest() {
  /** @type {(() => Promise<unknown>) | null} */
  let next = null;
  let isBusy = false;
  return async (/** @type {() => Promise<unknown>} */ job) => {
    next = job;
    while (next && !isBusy) {
      const own = next;
      [next, isBusy] = [null, true];
      await own().finally(() => (isBusy = false));
    }
  };
}
