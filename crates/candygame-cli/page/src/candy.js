// Candies, and the row or circle that they lie in.

import { element } from "#dom";

const FLAVOURS = 6;
const LONGEST_CIRCLE = 12;

/**
 * @param {string} value
 * @param {number} index Its place in the row, which gives it a colour that means nothing.
 */
export function candy(value, index) {
  const number = element("span", { class: "number" }, value.replace("-", "−"));
  return element("span", { class: `candy flavour-${index % FLAVOURS}` }, number);
}

/**
 * @param {string[]} row
 * @param {boolean} isCircle
 */
export function fitsCircle(row, isCircle) {
  return isCircle && row.length > 2 && row.length <= LONGEST_CIRCLE && row.every((value) => value.length <= 4);
}

/**
 * @param {HTMLElement[]} slots
 * @param {string[]} row
 * @param {boolean} isCircle
 */
export function tray(slots, row, isCircle) {
  const made = element("div", { class: fitsCircle(row, isCircle) ? "tray circle" : "tray" }, ...slots);
  made.style.setProperty("--count", String(slots.length));
  made.style.setProperty("--digits", String(Math.max(2, ...row.map((value) => value.length))));
  slots.forEach((slot, index) => slot.style.setProperty("--index", String(index)));
  return made;
}
