// What follows from a change to the state.
/** @import { GameRecord, State } from "./types.js" */

import { ask, freshSeed } from "#engine";

/**
 * The state after some changes, less whatever they have made meaningless.
 * @param {State} state
 * @param {Partial<State>} changes
 * @returns {State}
 */
export function changed(state, changes) {
  const next = { ...state, ...changes };
  if (next.dealt && differ(state, next, "seat")) next.row = dealtRow(next);
  if (differ(state, next, "game", "row", "seat")) next.moves = [];
  if (!haveSameSubject(state, next)) Object.assign(next, { open: [], step: 0 });
  if (differ(state, next, "order")) next.step = 0;
  // A window depends on the path to its node, and a merged node has several paths.
  if (changes.merge) next.prune = false;
  if (changes.prune) next.merge = false;
  return next;
}

/**
 * @template T
 * @param {T} one
 * @param {T} other
 * @param {...keyof T} names
 */
export function differ(one, other, ...names) {
  return names.some((name) => String(one[name]) !== String(other[name]));
}

/**
 * Whether a change puts one game in the place of another, and does not just play on.
 * @param {State} state
 * @param {State} next
 */
export function losesGame(state, next) {
  return differ(state, next, "game", "row", "seat") || next.moves.length < state.moves.length;
}

/**
 * The position that the tree and the table start from.
 * @param {State} state
 * @returns {GameRecord}
 */
export function subject({ game, row, moves, midgame }) {
  return { game, row, moves: midgame ? moves : [] };
}

/**
 * @param {State} one
 * @param {State} other
 */
export function haveSameSubject(one, other) {
  return !differ(subject(one), subject(other), "game", "row", "moves");
}

/** @param {Pick<State, "game" | "seat">} state */
export function dealtRow({ game, seat }) {
  return ask("deal", { game, seat, seed: freshSeed() });
}
