/** The verdict on the text as it stands, with its reasons and what can be done about it. */

/** @import {Fault} from "./messages.js" */
import { call, faultOf, newest, Refusal } from "./api.js";
import { inTurn } from "./changes.js";
import { button, byId, counted, fill, h, inputOf, notice } from "./dom.js";
import { edit, isCurrent, shown, signature } from "./view.js";
import { change, extraName, part, request, work } from "./work.js";

/** @typedef {import("./messages.js").Findings & {done?: boolean, fault?: Fault}} Findings */

/** @type {Record<string, string>} */
const HEADINGS = {
  unique: "One solution",
  multiple: "Several solutions",
  none: "No solution",
  unconfirmed: "Unconfirmed",
};
const FIRST_OFFERS = 4;
const PAUSE = 30; // Milliseconds in which a further change saves starting at all.
const [signals, making] = [newest(), newest()];
/** @type {Findings} */
export let findings = {};
let [judged, unfolded] = ["", ""];

/** Start anew if the text has changed. @param {() => void} onNews */
export function judge(onNews) {
  const of = work.mode === "set" && part() ? signature() : "";
  if (of === judged) return;
  [judged, findings] = [of, {}];
  const signal = signals();
  stopMaking();
  const tell = (/** @type {Findings} */ more) => {
    if (signal.aborted) return;
    findings = { ...findings, ...more };
    onNews();
  };
  setTimeout(() => {
    if (!of || signal.aborted) return;
    call("verdict", request(), { signal, onReport: tell }).then(
      () => tell({ done: true }),
      (error) => tell({ done: true, fault: faultOf(error) }),
    );
  }, PAUSE);
}

export function showVerdict() {
  const { status, fault, done, warnings = [] } = findings;
  const isUnfinished = fault && !status && !fault.file && fault.line && isCurrent() && !shown.fault;
  const heading = status ? HEADINGS[status] : isUnfinished ? "Not finished yet" : fault ? "No verdict" : "Checking…";
  Object.assign(byId("verdict").dataset, { status: status ?? (fault ? "fault" : "waiting"), done: String(!!done) });
  byId("status").textContent = heading;
  const troubles = [...(fault ? [fault] : []), ...warnings].map((own) =>
    h("p", { className: "warning" }, new Refusal(own).message),
  );
  const hasExtra = status && work.rules[extraName()]?.text.trim();
  // It keeps its height until the findings are whole, so that what is below it moves once at most.
  byId("reasons").style.minHeight = done ? "" : `${byId("reasons").offsetHeight}px`;
  fill(
    byId("reasons"),
    ...doubts(),
    ...reasons(),
    ...troubles,
    findings.partial && h("p", {}, "Time ran out, so this may be incomplete."),
    ...(part().notes ?? []).map((text) => h("p", {}, `From its link: ${text}.`)),
    hasExtra && h("p", {}, `With the rules of ${extraName()}.`),
  );
  inputOf("complete").disabled = status !== "multiple";
}

/** The sentences that may be rules, and what was found without them. */
function doubts() {
  const { found, unread = [] } = findings;
  if (!found || !unread.length) return [];
  const row = (/** @type {string} */ value) => {
    const confirm = button("It adds no rule", () => inTurn(() => edit({ do: "confirm", value })));
    return h("div", { className: "unread" }, h("blockquote", {}, value), confirm);
  };
  return [h("p", {}, `${HEADINGS[found]} under the rules that gpasp knows. It has not read:`), ...unread.map(row)];
}

function reasons() {
  const { answer, rating, spare, open, count, exact, conflict, unmet = [], offers = [], sentences = [] } = findings;
  const fact = (/** @type {string} */ name, /** @type {string | false | null | undefined} */ text) =>
    text ? h("p", { className: "fact" }, h("span", {}, name), h(name === "Key" ? "code" : "b", {}, text)) : null;
  const offered = offers.map((offer) => {
    const of = judged;
    const own = button(offer.label, () => inTurn(() => of === signature() && edit({ ...offer, do: "offer" })), "offer");
    own.append(h("small", { className: offer.status }, HEADINGS[offer.status].toLowerCase()));
    return own;
  });
  const most = unfolded === judged ? offers.length : FIRST_OFFERS;
  const unfold = () => {
    unfolded = judged;
    showVerdict();
  };
  const more = button(`${offers.length - most} more…`, unfold, "quiet link");
  const isBeyondRepair = !!conflict?.length && !offers.length && findings.done && !findings.fault;
  return [
    fact("Key", answer),
    fact("Spare", spare !== undefined && (spare ? `${counted(spare, "clue")}, each on its own` : "No clue can go")),
    fact("Rating", rating),
    fact("Open", open !== undefined && `${counted(open, "cell")}, tinted`),
    fact("Count", count !== undefined && `${exact ? "" : "At least "}${counted(count, "solution")}`),
    ...unmet.map((text) => h("p", { className: "warning" }, `The file's ${text}.`)),
    // A key that gpasp found itself must not confirm the puzzle.
    unmet.length > 0 &&
      findings.status === "unique" &&
      button("Expect this key", () => inTurn(() => edit({ do: "expect", value: answer ?? "" }))),
    sentences[0] && h("blockquote", {}, sentences[0]),
    offers.length > 0 && h("div", { className: "offers" }, ...offered.slice(0, most), offered[most] && more),
    isBeyondRepair && h("p", {}, "No single change repairs it."),
    conflict?.length === 0 && h("p", {}, "The rules allow none on this shape, even with no clues."),
    !!conflict?.length && h("p", {}, `In conflict: ${conflict.join("; ")}.`),
    ...sentences.slice(1).map((text) => h("p", {}, `Also: ${text}`)),
  ];
}

function stopMaking() {
  byId("making").hidden = true;
  return making();
}

/** A further change cancels it. @param {"complete" | "generate"} task */
export async function make(task) {
  await inTurn(() => {});
  const signal = stopMaking();
  byId("making").hidden = false;
  try {
    const asked = { ...request(), difficulty: inputOf("difficulty").value };
    const { text, note = "" } = await call(task, asked, { signal });
    change(() => Object.assign(part(), { text }, task === "generate" && { notes: [] }));
    notice(note);
  } catch (error) {
    if (signal.aborted) return;
    notice(/** @type {Error} */ (error).message, "bad");
  }
  stopMaking();
}

byId("complete").onclick = () => make("complete");
byId("generate").onclick = () => make("generate");
byId("stop").onclick = stopMaking;
