// The play view: scores, turns, the computer's moves, and the review.
/** @import { Board, Opponent, Seat, Store } from "./types.js" */

import { renderBoard } from "#board";
import { candy } from "#candy";
import { button, byId, element, onClick, setAvailable, showChoice } from "#dom";
import { ask, freshSeed } from "#engine";

/** Long enough to see one move before the next. */
const THINKING_MS = 700;
const PILE_SIZE = 8;

/** @param {Store} store */
export function playView(store) {
  const hintsButton = byId("hints", HTMLButtonElement);
  const opponentMenu = byId("opponent", HTMLSelectElement);
  const computerStarts = byId("second", HTMLInputElement);
  let hints = false;
  let timer = 0;
  /** How many moves an undo keeps, or -1 if there is nothing to undo. */
  let keptByUndo = -1;

  /** @param {number} kept */
  const rewind = (kept) => store.update({ moves: store.state.moves.slice(0, kept) });
  /** @param {string} move */
  const play = (move) => store.update({ moves: [...store.state.moves, move] });

  function render() {
    const { state } = store;
    const seat = state.opponent === "human" ? null : state.seat;
    /** @param {Seat} player */
    const isPerson = (player) => seat === null || player === seat;
    const board = ask("board", { record: state, seat, hints });
    const isWaiting = !board.ending && !isPerson(board.turn);
    keptByUndo = board.history.findLastIndex(({ player }) => isPerson(player));

    byId("scores", HTMLElement).replaceChildren(scoreCard(board, "first", seat), scoreCard(board, "second", seat));
    byId("status", HTMLElement).replaceChildren(
      element("p", { class: "aside" }, board.history.at(-1)?.words ?? ""),
      element("p", { class: "prompt" }, prompt(board, seat)),
    );
    renderBoard(board, isWaiting ? null : play);
    const hintKey = hints && !board.ending ? " A hint shows how the game ends if both then play perfectly." : "";
    byId("rules", HTMLElement).textContent = board.rules + hintKey;
    byId("review", HTMLElement).replaceChildren(...review(board, isPerson, rewind));
    hintsButton.setAttribute("aria-pressed", String(hints));
    setAvailable("undo", keptByUndo >= 0);
    setAvailable("restart", state.moves.length > 0);
    opponentMenu.value = state.opponent;
    computerStarts.checked = state.seat === "second";
    showChoice(computerStarts, seat !== null);

    clearTimeout(timer);
    if (!isWaiting) return;
    timer = setTimeout(() => {
      if (store.state === state) play(ask("reply", { record: state, opponent: state.opponent, seed: freshSeed() }));
    }, THINKING_MS);
  }

  onClick("hints", () => {
    hints = !hints;
    render();
  });
  onClick("undo", () => keptByUndo >= 0 && rewind(keptByUndo));
  onClick("restart", () => rewind(0));
  opponentMenu.addEventListener("change", () => {
    store.update({ opponent: /** @type {Opponent} */ (opponentMenu.value) });
  });
  computerStarts.addEventListener("change", () => {
    store.update({ seat: computerStarts.checked ? "second" : "first", moves: [] });
  });
  return render;
}

/**
 * @param {Seat} player
 * @param {Seat | null} seat
 */
function nameOf(player, seat) {
  if (seat) return player === seat ? "You" : "Computer";
  return player === "first" ? "First player" : "Second player";
}

/**
 * @param {Board} board
 * @param {Seat | null} seat
 */
function prompt({ ending, turn }, seat) {
  if (ending) return ending.result;
  if (seat && turn !== seat) return "The computer is thinking…";
  return `${seat ? "Your" : `${nameOf(turn, seat)}'s`} turn. Pick a candy!`;
}

/**
 * @param {Board} board
 * @param {Seat} player
 * @param {Seat | null} seat
 */
function scoreCard(board, player, seat) {
  const taken = board.history.filter((made) => made.player === player).flatMap((made) => made.taken);
  const pile = taken.slice(-PILE_SIZE).map((index) => candy(board.row[index], index));
  const isActive = (board.ending?.winner ?? board.turn) === player;
  return element(
    "div",
    { class: `score ${player}${isActive ? " active" : ""}` },
    element("span", { class: "name" }, nameOf(player, seat)),
    element("b", { class: "points" }, board.scores[player === "first" ? 0 : 1].replace("-", "−")),
    element("span", { class: "pile", "aria-hidden": "true" }, taken.length > PILE_SIZE && "…", ...pile),
  );
}

/**
 * @param {Board} board
 * @param {(player: Seat) => boolean} isPerson
 * @param {(kept: number) => void} rewind
 */
function review({ ending, history }, isPerson, rewind) {
  if (!ending || history.length === 0) return [];
  const items = ending.mistakes.map(({ index, cost, advice }) => {
    const retry = button("Go back to this move", () => {
      byId("board", HTMLElement).focus();
      rewind(index);
    });
    const words = element("p", {}, element("b", {}, cost), ` ${advice}`);
    return element("li", {}, words, isPerson(history[index].player) && retry);
  });
  return [element("h2", {}, "Review"), element("p", {}, ending.summary), element("ul", {}, ...items)];
}
