/** Beside the grid: the puzzle's YAML, its details, and its rules. */

/** @import {Fault} from "./messages.js" */
import { CARRIED } from "./api.js";
import { codePane } from "./code.js";
import { showForm } from "./details.js";
import { byId } from "./dom.js";
import { showRules } from "./rules.js";
import { findings } from "./verdict.js";
import { isCurrent, shown } from "./view.js";
import { change, part } from "./work.js";

const yaml = codePane(byId("yaml"), "The puzzle as YAML", (text) => change(() => (part().text = text), "yaml"));

/** @param {string} name */
export function openPane(name, focus = true) {
  byId("editor").dataset.pane = name;
  for (const tab of byId("tabs").querySelectorAll("button")) {
    tab.ariaPressed = String(tab.value === name);
    byId(tab.value).hidden = tab.value !== name;
  }
  if (!part()) return;
  showPanes();
  if (focus)
    /** @type {HTMLElement | null} */ (
      byId(name).querySelector("textarea") ?? byId(name).querySelector("input")
    )?.focus();
}

export function showPanes() {
  const first = (isCurrent() && shown.fault) || findings.fault;
  /** @type {Fault[]} */
  const faults = [...(first ? [first] : []), ...(findings.warnings ?? [])];
  yaml.show(
    part().text,
    faults.filter((fault) => (!fault.file || (fault.file === CARRIED && !shown.carried.name)) && fault.line),
  );
  showRules(faults);
  showForm(shown.view?.fields ?? []);
}

document.addEventListener("carried", () => part() && showPanes());
for (const tab of byId("tabs").querySelectorAll("button")) tab.onclick = () => openPane(tab.value, false);
