// The table view, stepped forward and back.
/** @import { Heading, Mark, Store, Table } from "./types.js" */

import { byId, element, onClick, setAvailable, showChoice } from "#dom";
import { ask } from "#engine";
import { reasonOf } from "#refusal";

/** @type {Record<Mark, string>} */
const MARK_WORDS = { current: "now", read: "read", hit: "memo hit", path: "★" };

/** @param {Store} store */
export function tableView(store) {
  const [slider, bottomUp, topDown, fromHere] = ["step", "bottom-up", "top-down", "table-from-here"].map((id) =>
    byId(id, HTMLInputElement),
  );
  const [grid, working, legend] = ["grid", "working", "table-legend"].map((id) => byId(id, HTMLElement));
  let subject = "";

  function render() {
    const { game, row, moves } = store.state;
    const record = { game, row, moves: fromHere.checked ? moves : [] };
    const order = topDown.checked ? "top-down" : "bottom-up";
    showChoice(fromHere, moves.length > 0);
    if (subject !== JSON.stringify([record, order])) slider.value = "0";
    subject = JSON.stringify([record, order]);
    try {
      draw(ask("table", { record, order, step: slider.valueAsNumber }));
    } catch (error) {
      slider.max = "0";
      grid.replaceChildren();
      legend.replaceChildren();
      working.replaceChildren(element("p", { class: "lede" }, reasonOf(error)));
    }
    setAvailable("step-back", slider.valueAsNumber > 0);
    for (const id of ["step-next", "step-end"]) setAvailable(id, slider.value !== slider.max);
  }

  /** @param {Table} table */
  function draw(table) {
    const step = slider.valueAsNumber;
    slider.max = String(table.lastStep);
    legend.textContent = table.legend;
    grid.replaceChildren(cells(table));
    grid.querySelector(".current, .hit")?.scrollIntoView({ block: "nearest", inline: "nearest" });
    const sums = table.sums.map(({ take, working, isChosen }) => {
      const move = element("p", {}, `Take ${take}:`, isChosen && element("b", {}, " ★ best"));
      return element("li", isChosen ? { class: "best" } : {}, move, element("p", {}, working));
    });
    const isStep = step > 0 && step < table.lastStep;
    working.replaceChildren(
      element("p", { class: "aside" }, isStep && `Step ${step} of ${table.lastStep - 1}`),
      element("p", { class: "headline" }, table.headline),
      element("ul", {}, ...sums),
    );
  }

  /** @param {number} step The slider keeps it in range. */
  function goTo(step) {
    slider.valueAsNumber = step;
    render();
  }

  for (const control of [slider, bottomUp, topDown, fromHere]) control.addEventListener("input", render);
  onClick("step-back", () => goTo(slider.valueAsNumber - 1));
  onClick("step-next", () => goTo(slider.valueAsNumber + 1));
  onClick("step-end", () => goTo(Number(slider.max)));
  return render;
}

/** @param {Table} table */
function cells({ columns, rows, cells }) {
  /** @param {Table["cells"][number][number]} cell */
  const data = (cell) => {
    if (!cell) return element("td", {});
    const mark = cell.mark && element("small", {}, MARK_WORDS[cell.mark]);
    return element("td", { class: `cell ${cell.mark ?? ""}` }, element("b", {}, cell.text), mark);
  };
  const top = element("tr", {}, element("td", {}), ...columns.map((column) => heading(column, "col")));
  const body = rows.map((row, index) => element("tr", {}, heading(row, "row"), ...cells[index].map(data)));
  return element("table", {}, element("thead", {}, top), element("tbody", {}, ...body));
}

/**
 * @param {Heading} heading
 * @param {"row" | "col"} scope
 */
function heading({ label, value }, scope) {
  return element("th", { scope }, element("small", {}, label), value !== "" && element("span", {}, value));
}
