// The worksheet view: a page of puzzles, and a page of answers.
/** @import { Puzzle, Store } from "./types.js" */

import { candy, tray } from "#candy";
import { byId, element, onClick } from "#dom";
import { ask, freshSeed } from "#engine";
import { reasonOf } from "#refusal";

/** As many as fit on one sheet. */
const COUNT = 8;

/** @param {Store} store */
export function worksheetView(store) {
  const sheets = byId("sheets", HTMLElement);
  const status = byId("worksheet-status", HTMLElement);
  let seed = freshSeed();

  function render() {
    try {
      const { rules, puzzles } = ask("worksheet", { game: store.state.game, count: COUNT, seed });
      const task = `${rules} You go first, and both of you play as well as you can. Mark your best first move.`;
      sheets.replaceChildren(
        sheet("Which candy first?", `Set ${seed}. Name: ________________`, task, puzzles.map(question)),
        sheet("Answers", `Set ${seed}`, rules, puzzles.map(answer)),
      );
      status.textContent = `Set ${seed}: ${COUNT} puzzles. The answers print on their own page.`;
    } catch (error) {
      sheets.replaceChildren();
      status.textContent = reasonOf(error);
    }
  }

  onClick("new-puzzles", () => {
    seed = freshSeed();
    render();
  });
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
  const slots = row.map((value, index) =>
    element("div", { class: marked.includes(index) ? "slot marked" : "slot" }, candy(value, index)),
  );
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
