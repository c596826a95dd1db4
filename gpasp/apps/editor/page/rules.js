/** The Rules tab: the rules that the puzzle carries, and the user's own rule files that it uses. */

/** @import {Fault, Part, Reference} from "./messages.js" */
import { CARRIED, call, newest } from "./api.js";
import { changed, inTurn } from "./changes.js";
import { codePane } from "./code.js";
import { button, byId, dialog, fill, h, inputOf, labelled } from "./dom.js";
import { takeOver } from "./saving.js";
import { shown } from "./view.js";
import { change, extraName, part, request, wording, work } from "./work.js";

const pane = codePane(byId("rule-text"), "Rules", (text) => {
  chosen = source();
  if (chosen === CARRIED) carry(text);
  else change(() => (work.rules[chosen].text = text), "rules");
});
pane.area.placeholder =
  "% Rules that travel with this puzzle, in clingo's language.\n% Choose an example above, and change it.";
/** @type {Reference} */
let reference = {};
let [chosen, referenceOf] = ["", ""];
/** The rules as they were last typed, and the `wording` once it has them. @type {{of: Part, rules: string, text?: string} | null} */
let typed = null;
const [references, fates] = [newest(), newest()];
let fate = { of: "", text: "" };

/** Extra rules beside the file are offered only where there are some already. */
const files = () =>
  Object.keys(work.rules).filter((name) => name !== extraName() || work.rules[name].text || work.rules[name].saved);
const source = () =>
  [CARRIED, ...files()].find((name) => name === chosen) ?? (shown.carried.text ? CARRIED : (files()[0] ?? CARRIED));

/** Of quick changes, only the last goes to the server. @param {string} rules */
function carry(rules) {
  /** @type {NonNullable<typeof typed>} */
  const own = { of: part(), rules };
  typed = own;
  inTurn(async () => {
    while (!own.text && (typed === own || typed?.of !== own.of)) {
      const [before, index] = [wording(own.of), work.parts.indexOf(own.of)];
      if (index < 0) return;
      const { text, lead, header } = await call("carry", { ...request(), text: own.of.text, index, value: rules });
      if (wording(own.of) !== before) continue;
      change(() => {
        if (header) work.parts[lead ?? 0].lead = header;
        own.of.text = text;
        own.text = wording(own.of);
      }, "rules");
    }
  });
}

/** @param {Fault[]} faults */
export function showRules(faults) {
  const [name, { carried }] = [source(), shown];
  const isCurrent = carried.of === wording();
  if (typed?.of !== part() || (typed.text && typed.text !== wording())) typed = null;
  pane.area.readOnly = name === CARRIED && !typed && (!isCurrent || !!carried.bar);
  const own = faults.filter((fault) => fault.file === name);
  if (name === CARRIED) {
    const atKey = faults.filter((fault) => !fault.file && !carried.name && fault.line === carried.line - 1);
    const placed = own.map((fault) => ({ ...fault, line: Math.max(0, (fault.line ?? 0) - carried.line + 1) }));
    pane.show(typed?.rules ?? carried.text, isCurrent ? [...placed, ...atKey.map(({ cause }) => ({ cause }))] : []);
  } else pane.show(work.rules[name].text, own);
  const options = [CARRIED, ...files()];
  if (byId("rule-file").dataset.of !== options.join()) {
    byId("rule-file").dataset.of = options.join();
    const label = (/** @type {string} */ value) => (value === CARRIED ? "This puzzle's rules" : value);
    fill(byId("rule-file"), ...options.map((value) => h("option", { value }, label(value))));
  }
  inputOf("rule-file").value = name;
  byId("starters").hidden = name !== CARRIED || pane.area.readOnly || !isUntouched();
  if (byId("rules").hidden) return;
  showFate();
  if (referenceOf !== (shown.view?.genre ?? "?")) {
    referenceOf = shown.view?.genre ?? "?";
    call("reference", request(), { signal: references(), onReport: (found) => (reference = found) })
      .catch(() => {}) // The verdict tells of any fault.
      .then(showReference);
  }
}

/** What Save will do with the extra rules beside the file. */
function showFate() {
  const of = work.rules[extraName()]?.text.trim() ? JSON.stringify([work.name, request()]) : "";
  const { bar, name } = shown.carried;
  const about =
    bar ?? (name && `These are the round's rules “${name}”. A change holds for each puzzle that names them.`);
  const show = () => (byId("rule-note").textContent = (source() === CARRIED && about) || fate.text);
  if (of !== fate.of) {
    fate = { of, text: of && fate.text };
    if (of)
      takeOver(work.name, fates()).then(({ stays }) => {
        if (of === fate.of)
          fate.text = stays ?? `Save moves the rules of ${extraName()} into each puzzle, and removes that file.`;
        show();
      });
  }
  show();
}

/** An example must not replace anybody's own rules, nor those of clues that are in the grid. */
const isUntouched = () =>
  !shown.view?.items.some(({ key }) => pane.area.value.includes(`  ${key}: {`)) &&
  ["", ...Object.values(reference.starters ?? {})].some((text) => text.trim() === pane.area.value.trim());

function showReference() {
  const examples = Object.entries(reference.starters ?? {}).map(([name, value]) => h("option", { value }, name));
  fill(byId("starters"), h("option", { value: "" }, "Start from an example…"), ...examples);
  const words = inputOf("find-predicate").value.toLowerCase().split(/\s+/);
  const fitting = (reference.predicates ?? []).filter((row) =>
    words.every((word) => Object.values(row).join(" ").toLowerCase().includes(word)),
  );
  const insert = (/** @type {string} */ text) => {
    if (pane.area.readOnly) return;
    pane.area.setRangeText(text, pane.area.selectionStart, pane.area.selectionEnd, "end");
    pane.area.focus();
    pane.area.dispatchEvent(new Event("input"));
  };
  fill(
    byId("predicates"),
    ...Object.entries(reference.sources ?? {}).map(
      ([name, text]) =>
        !words[0] && !work.rules[name] && h("details", {}, h("summary", {}, `Read ${name}`), h("pre", {}, text)),
    ),
    ...fitting.map(({ name, meaning, where }) =>
      h(
        "div",
        {},
        button(name, () => insert(name), "quiet"),
        h("small", {}, where),
        h("p", {}, meaning),
      ),
    ),
    !fitting.length && h("p", {}, "No documented predicate fits."),
  );
}

byId("find-predicate").oninput = showReference;
byId("starters").onchange = () => {
  pane.area.value = inputOf("starters").value;
  pane.area.dispatchEvent(new Event("input"));
};
byId("rule-file").onchange = () => {
  chosen = inputOf("rule-file").value;
  changed();
};
byId("adopt").onclick = () => {
  const name = h("input", { placeholder: "my-variant" });
  const about =
    "This writes a rule file that builds on the puzzle's genre. Its header can add new kinds of clue, and each gets a tool.";
  dialog("Start your own genre", [h("p", {}, about), labelled("Name", name)], {
    Create: async () => {
      const { text, file } = await call("adopt", { ...request(), name: name.value.trim() });
      chosen = file;
      change(() => (part().text = text));
    },
  });
};
