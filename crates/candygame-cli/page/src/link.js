// Links, such as #v=1&game=ends&row=1,3,2,6&moves=b1,f1. People keep them, so every version that
// was ever released must go on opening. docs/page.md describes the format.
/** @import { State } from "./types.js" */

import { Refusal } from "#refusal";

const VERSION = "1";
const NUMBER = /^-?\d+(\.\d+)?$/;

/** The optional fields. The first choice of each is what its absence means. */
const CHOICES = /** @type {const} */ ({
  opponent: ["perfect", "greedy", "random", "human"],
  seat: ["first", "second"],
  view: ["play", "tree", "table", "worksheet"],
});

/** @param {State} state */
export function toLink(state) {
  const fields = [`v=${VERSION}`, `game=${state.game}`, `row=${state.row.join(",")}`];
  if (state.moves.length > 0) fields.push(`moves=${state.moves.join(",")}`);
  for (const name of /** @type {const} */ (["opponent", "seat", "view"])) {
    if (state[name] !== CHOICES[name][0]) fields.push(`${name}=${state[name]}`);
  }
  return `#${fields.join("&")}`;
}

/**
 * Reads a link's form. Whether its game and moves make sense is for the engine to say.
 * @param {string} hash
 * @returns {State}
 */
export function fromLink(hash) {
  // A plus is part of a game's name, and not a space.
  const fields = new URLSearchParams(hash.replace(/^#/, "").replaceAll("+", "%2B"));
  /** @param {string} name */
  const required = (name) => {
    const value = fields.get(name);
    if (value === null) throw new Refusal(`Its “${name}” part is missing.`);
    return value;
  };
  if (required("v") !== VERSION) throw new Refusal("It needs a newer copy of this page.");
  const row = list(required("row"));
  const bad = row.findIndex((value) => !NUMBER.test(value));
  if (bad >= 0) throw new Refusal(`Value ${bad + 1} of its row is not a number.`);
  return {
    game: required("game"),
    row,
    moves: list(fields.get("moves") ?? ""),
    opponent: choice(fields, "opponent", CHOICES.opponent),
    seat: choice(fields, "seat", CHOICES.seat),
    view: choice(fields, "view", CHOICES.view),
  };
}

/** @param {string} text */
function list(text) {
  return text === "" ? [] : text.split(",");
}

/**
 * @template {string} T
 * @param {URLSearchParams} fields
 * @param {string} name
 * @param {readonly T[]} choices
 * @returns {T}
 */
function choice(fields, name, choices) {
  const found = choices.find((value) => value === (fields.get(name) ?? choices[0]));
  if (!found) throw new Refusal(`Its “${name}” part must be one of ${choices.join(", ")}.`);
  return found;
}
