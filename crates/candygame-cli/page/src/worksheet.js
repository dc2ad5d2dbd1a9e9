// The worksheet view: a page of puzzles, and a page of answers.
/** @import { Puzzle, Store } from "./types.js" */

import { candy, placeName, tray } from "#candy";
import { byId, element, onClick } from "#dom";
import { ask, freshSeed } from "#engine";
import { readField } from "#link";

/** As many as fit on one sheet. */
const COUNT = 8;

/** @param {Store} store */
export function worksheetView(store) {
  const sheets = byId("sheets", HTMLElement);
  const status = byId("worksheet-status", HTMLElement);
  const number = byId("set", HTMLInputElement);

  function render() {
    const { game, set } = store.state;
    number.value = String(set);
    number.setAttribute("aria-invalid", "false");
    const { rules, puzzles } = ask("worksheet", { game, count: COUNT, seed: set });
    const task = `${rules} You go first, and both of you play as well as you can. Mark your best first move.`;
    sheets.replaceChildren(
      sheet("Which candy first?", `Set ${set}. Name: ________________`, task, puzzles.map(question)),
      sheet("Answers", `Set ${set}`, rules, puzzles.map(answer)),
    );
    status.textContent = `Set ${set}: ${COUNT} puzzles. The answers print on their own page.`;
  }

  number.addEventListener("input", () => {
    const set = readField("set", number.value.trim());
    if (typeof set === "number") return store.update({ set });
    number.setAttribute("aria-invalid", "true");
    status.textContent = `Set ${store.state.set} is still shown. A set's number is a whole number, such as 7.`;
  });
  onClick("new-puzzles", () => store.update({ set: freshSeed() }));
  onClick("print", () => print());
  return render;
}

/**
 * @param {string} title
 * @param {string} corner
 * @param {string} introduction
 * @param {HTMLElement[]} items
 */
function sheet(title, corner, introduction, items) {
  const top = element("div", { class: "sheet-top" }, element("h2", {}, title), element("span", {}, corner));
  return element("article", { class: "sheet" }, top, element("p", {}, introduction), element("ol", {}, ...items));
}

/**
 * @param {Puzzle} puzzle
 * @param {number[]} marked
 */
function picture({ row, isCircle }, marked) {
  const slots = row.map((value, index) => {
    const place = element("span", { class: "end" }, placeName([...row.keys()], index, isCircle));
    return element("div", { class: marked.includes(index) ? "slot marked" : "slot" }, place, candy(value, index));
  });
  return tray(slots, row, isCircle);
}

/** @param {Puzzle} puzzle */
function question(puzzle) {
  const blanks = ["I get _____", "They get _____"].map((words) => element("span", {}, words));
  return element("li", {}, picture(puzzle, []), element("p", { class: "blanks" }, ...blanks));
}

/** @param {Puzzle} puzzle */
function answer(puzzle) {
  const [best, greedy] = puzzle.answer;
  return element("li", {}, picture(puzzle, puzzle.taken), element("p", {}, element("b", {}, best), ` ${greedy}`));
}
