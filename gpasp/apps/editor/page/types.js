/**
 * The page's own shapes. Those of its messages are in ../messages.py.
 *
 * @import {Cell, Point, Target} from "./messages.js"
 *
 * @typedef {object} Tool What the pointer and the keyboard do on the board. A gesture by keyboard has no point `at`.
 * @property {string} name
 * @property {string} label
 * @property {string} help
 * @property {Target[]} targets
 * @property {[string, string][]} [pad] What each key of the keypad types, and its label.
 * @property {{corners?: boolean, slanted?: boolean, area?: boolean, tapped?: boolean, holes?: boolean}} [path] How strokes run.
 * @property {(cells: Cell[], shift: boolean) => void} [stroke]
 * @property {(target: Target, at: Point | null) => void} [tap]
 * @property {(target: Target, text: string, byPad?: boolean) => void} [type]
 * @property {(target: Target, how: {backspace?: boolean, at?: Point}) => void} erase
 * @property {(target: Target) => Cell[]} [selected] The cells that belong with the cursor.
 */

export {};
