// The form that chooses the game and the row.
/** @import { State, Store } from "./types.js" */

import { button, byId, onClick } from "#dom";
import { Draft } from "#draft";
import { ask } from "#engine";
import { showMessage } from "#message";
import { reasonOf } from "#refusal";
import { dealtRow } from "#state";

/** @param {Store} store */
export function setupForm(store) {
  const gameMenu = byId("game", HTMLSelectElement);
  const lowerWins = byId("lower-wins", HTMLInputElement);
  const takes = new Draft(byId("takes", HTMLInputElement));
  const row = new Draft(byId("row", HTMLTextAreaElement));
  /**
   * How the user has just said that the row's text should be read.
   * @type {object | null}
   */
  let reading = null;

  function chooseGame() {
    const { high, low } = ask("menu", store.state).games[gameMenu.selectedIndex];
    store.update({ game: lowerWins.checked ? low : high });
  }

  /** @returns {Partial<State>} */
  function readTakes() {
    try {
      const game = ask("takes", { game: store.state.game, text: takes.box.value });
      takes.discard();
      return { game };
    } catch (error) {
      showMessage("problem", reasonOf(error));
      takes.reject(null);
      return {};
    }
  }

  /** @returns {Partial<State>} */
  function readRow() {
    const text = row.box.value;
    const answer = ask("read", { text, ...reading });
    const offers = answer.offers.map(({ label, options }) =>
      button(label, () => {
        row.box.value = text;
        reading = options;
        submit();
        row.box.focus();
      }),
    );
    reading = null;
    if (answer.message) showMessage(answer.row ? "note" : "problem", answer.message, ...offers);
    if (answer.row) row.discard();
    else row.reject(answer.typo);
    return answer.row && String(answer.row) !== String(store.state.row) ? { row: answer.row, dealt: false } : {};
  }

  function submit() {
    if (!reading && !takes.isPending && !row.isPending) return;
    store.update({});
    [takes, row].find((draft) => draft.isPending)?.box.focus();
  }

  gameMenu.addEventListener("change", chooseGame);
  lowerWins.addEventListener("change", chooseGame);
  byId("setup", HTMLFormElement).addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });
  onClick("deal", () => {
    const typed = takes.isPending ? readTakes() : {};
    store.update({ ...typed, row: dealtRow({ ...store.state, ...typed }), dealt: true });
  });

  return {
    /**
     * What has been typed but not entered, to be used along with these changes. A move, a branch or a step was
     * picked on what is shown, so it uses nothing.
     * @param {Partial<State>} changes
     * @returns {Partial<State>}
     */
    typed(changes) {
      if ("moves" in changes || "open" in changes || "step" in changes) return {};
      const typedRow = !changes.row && (reading || row.isPending) ? readRow() : {};
      return { ...typedRow, ...(!changes.game && takes.isPending ? readTakes() : {}) };
    },

    isUnsettled: () => takes.isPending || row.isPending,

    render() {
      const { state } = store;
      const menu = ask("menu", { game: state.game });
      const listed = [...gameMenu.options].map(({ value }) => value);
      // New options would close the menu under someone who is choosing while the computer moves.
      if (String(listed) !== String(menu.games.map(({ high }) => high))) {
        gameMenu.replaceChildren(...menu.games.map(({ high, words }) => new Option(words, high)));
      }
      gameMenu.selectedIndex = menu.chosen;
      lowerWins.checked = menu.lowerWins;
      byId("takes-field", HTMLElement).hidden = menu.takes === null;
      byId("row-field", HTMLElement).hidden = state.view === "worksheet";
      byId("caption", HTMLElement).textContent = `${menu.rules} The row is ${state.row.join(", ")}.`;
      takes.show(menu.takes ?? "");
      row.show(state.row.join(" "));
    },
  };
}
