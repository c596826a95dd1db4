/** Elements, dialogs and notices. Text only ever enters the page as text nodes. */

/**
 * @import {Field, Signals} from "./messages.js"
 * @typedef {Node | string | false | null | undefined} Child
 * @typedef {(options: {signal: AbortSignal, onReport: (report: Signals) => void}) => unknown} Action
 */

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id */
export const inputOf = (id) => /** @type {HTMLInputElement} */ (byId(id));

/** @param {Element} parent @param {Child[]} children */
export function fill(parent, ...children) {
  parent.replaceChildren(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Partial<HTMLElementTagNameMap[Tag]>} properties @param {Child[]} children
 */
export function h(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  fill(element, ...children);
  return element;
}

/** @param {string} tag @param {Record<string, string | number>} attributes @param {string} text */
export function shape(tag, attributes, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.textContent = text;
  return element;
}

/** The action, but not again while it is still under way. @param {() => unknown} action */
export function once(action) {
  let isBusy = false;
  return () => {
    if (isBusy) return;
    const result = action();
    if (!(result instanceof Promise)) return;
    isBusy = true;
    result.finally(() => (isBusy = false));
  };
}

/** @param {Child} label @param {() => unknown} action */
export const button = (label, action, className = "") =>
  h("button", { type: "button", className, onclick: once(action) }, label);

/** @param {Field} field */
export const inputFor = ({ value, choices = [] }) =>
  choices.length
    ? h("select", {}, ...choices.map((text) => h("option", {}, text)))
    : h("input", { type: typeof value === "boolean" ? "checkbox" : "text" });

/** @param {string[]} heads @param {string[][]} rows */
export function table(heads, rows) {
  const row = (/** @type {"td" | "th"} */ tag, /** @type {string[]} */ texts) =>
    h("tr", {}, ...texts.map((text) => h(tag, {}, text)));
  return h("table", {}, row("th", heads), ...rows.map((texts) => row("td", texts)));
}

/** @param {string} svg */
export const imageOf = (svg) => `data:image/svg+xml,${encodeURIComponent(svg)}`;

/** @param {number} seconds */
export const timed = (seconds) => `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;

/** A message of the server's, unless it starts with a key's name. @param {string} text */
export const sentence = (text) => text.replace(/^(?!\w*[:,_]|gpasp)./, (first) => first.toUpperCase());

/** @param {string} label @param {HTMLElement} control */
export const labelled = (label, control, about = "") =>
  h("label", { className: "field" }, h("span", {}, label), control, about && h("small", {}, about));

/** @param {string} name */
export const titled = (name) => name.charAt(0).toUpperCase() + name.slice(1).replaceAll("_", " ");

/** @param {number} number @param {string} noun */
export const counted = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

let noticeTimer = 0;

/** @param {string} text */
export function notice(text, tone = "") {
  if (!text) return;
  Object.assign(byId("notice"), { textContent: text, className: tone, hidden: false });
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => (byId("notice").hidden = true), tone ? 9000 : 1500 + 50 * text.length);
}

/**
 * The first action is the one that Enter takes. One that fails leaves the dialog open, and says why.
 * Closing it aborts the `signal`, and with that any action.
 * @param {string} title @param {Child[]} body @param {Record<string, Action>} actions
 */
export function dialog(title, body, actions = {}) {
  const [status, closing] = [h("p", { role: "status" }), new AbortController()];
  const box = h("dialog", { ariaLabel: title });
  box.onclose = () => {
    box.remove();
    closing.abort();
  };
  const tell = (/** @type {string} */ textContent, className = "soft") => {
    Object.assign(status, { textContent, className });
    status.scrollIntoView({ block: "nearest" });
  };

  /** @param {Action} action */
  async function run(action) {
    if (box.ariaBusy === "true") return;
    box.ariaBusy = "true";
    tell("");
    try {
      await action({ signal: closing.signal, onReport: ({ progress }) => progress && tell(`${progress}…`) });
      box.close();
      document.dispatchEvent(new Event("answered"));
    } catch (fault) {
      tell(/** @type {Error} */ (fault).message, "error");
    }
    box.ariaBusy = "false";
  }

  const buttons = Object.entries(actions).map(([label, action], index) => {
    const onclick = (/** @type {Event} */ event) => {
      event.preventDefault();
      run(action);
    };
    return h("button", { type: index ? "button" : "submit", className: index ? "" : "primary", onclick }, label);
  });
  const close = button(buttons.length ? "Cancel" : "Close", () => box.close(), "quiet");
  box.append(h("form", { method: "dialog" }, h("h2", {}, title), ...body, status, h("footer", {}, ...buttons, close)));
  document.body.append(box);
  box.showModal();
  box.scrollTop = 0;
  return { signal: closing.signal, run, tell };
}

// The second click of a double click is not meant for whatever the first has put in its place.
/** @type {Element | null} */
let clicked = null;
addEventListener(
  "click",
  (event) => {
    const pressed = /** @type {Element} */ (event.target).closest?.("button");
    if (event.detail < 2) clicked = pressed;
    else if (pressed && pressed !== clicked) {
      event.preventDefault();
      event.stopPropagation();
    }
  },
  true,
);
