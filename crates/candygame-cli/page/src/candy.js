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
 * What a move's words call the place of a candy: its number in a whole circle, or else an end of the row.
 * @param {number[]} left The indices of the candies that are left, front to back.
 * @param {number} index
 * @param {boolean} isWholeCircle
 */
export function placeName(left, index, isWholeCircle) {
  if (left.length < 2) return "";
  if (isWholeCircle) return String(index + 1);
  if (index === left[0]) return "front";
  return index === left.at(-1) ? "back" : "";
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
