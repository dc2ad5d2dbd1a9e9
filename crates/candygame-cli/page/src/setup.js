// The form that chooses the game and the row.
/** @import { Offer, ReadOptions, Store } from "./types.js" */

import { button, byId, element, onClick, showMessage } from "#dom";
import { ask, freshSeed } from "#engine";

/** @param {Store} store */
export function setupForm(store) {
  const gameMenu = byId("game", HTMLSelectElement);
  const lowerWins = byId("lower-wins", HTMLInputElement);
  const rowField = byId("row", HTMLTextAreaElement);
  /** @type {string[] | undefined} */
  let shownRow;

  function chooseGame() {
    const { high, low } = ask("menu", store.state).games[gameMenu.selectedIndex];
    store.update({ game: lowerWins.checked ? low : high, moves: [] });
  }

  /**
   * @param {string} text
   * @param {ReadOptions} options
   */
  function readRow(text, options) {
    const { row, message, offers } = ask("read", { text: wellFormed(text), ...options });
    if (row) store.update({ row, moves: [] });
    rowField.setAttribute("aria-invalid", String(!row));
    /** @param {ReadOptions} answer */
    const reread = (answer) => {
      readRow(text, { ...options, ...answer });
      rowField.focus();
    };
    const controls = offers.flatMap((offer) => controlsFor(offer, reread));
    if (message) showMessage(row ? "note" : "problem", message, ...controls);
  }

  gameMenu.addEventListener("change", chooseGame);
  lowerWins.addEventListener("change", chooseGame);
  byId("setup", HTMLFormElement).addEventListener("submit", (event) => {
    event.preventDefault();
    readRow(rowField.value, {});
  });
  rowField.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    rowField.form?.requestSubmit();
  });
  onClick("deal", () => {
    const { game, seat } = store.state;
    store.update({ row: ask("deal", { game, seat, seed: freshSeed() }), moves: [] });
  });

  return function render() {
    const { game, row, view } = store.state;
    const menu = ask("menu", { game });
    gameMenu.replaceChildren(...menu.games.map(({ high, words }) => new Option(words, high)));
    gameMenu.selectedIndex = menu.chosen;
    lowerWins.checked = menu.lowerWins;
    byId("row-field", HTMLElement).hidden = view === "worksheet";
    // What someone is still typing survives a move on the board.
    if (row === shownRow) return;
    shownRow = row;
    rowField.value = row.join(" ");
    rowField.setAttribute("aria-invalid", "false");
  };
}

/**
 * Controls that settle which of two readings was meant.
 * @param {Offer} offer
 * @param {(answer: ReadOptions) => void} reread
 * @returns {HTMLElement[]}
 */
function controlsFor(offer, reread) {
  switch (offer) {
    case "count":
      return [button("The first number is a count", () => reread({ countLine: true }))];
    case "no-count":
      return [button("The first number is a candy", () => reread({ countLine: false }))];
    case "decimal-comma":
      return [button("Read 1,5 as one and a half", () => reread({ decimalComma: true }))];
    case "column": {
      const field = element("input", { "aria-label": "The column's name or number", placeholder: "Name or number" });
      return [field, button("Use this column", () => reread({ column: field.value }))];
    }
  }
}

/**
 * Replaces half of a surrogate pair, which JSON for the engine cannot hold.
 * @param {string} text
 */
function wellFormed(text) {
  return text.replace(/\p{Surrogate}/gu, "\uFFFD");
}
