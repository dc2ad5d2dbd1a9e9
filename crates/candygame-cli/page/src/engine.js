// The Rust engine, which holds every rule.
/** @import { Requests } from "./types.js" */

import { byId } from "#dom";
import { Refusal } from "#refusal";

const binary = atob(byId("engine", HTMLScriptElement).text);
// `Uint8Array.from` would iterate over the string, which is many times slower than this.
const code = new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
const { instance } = await WebAssembly.instantiate(code);

const engine = /** @type {{
  memory: WebAssembly.Memory,
  candygame_reserve(length: number): number,
  candygame_answer(): number,
  candygame_length(): number,
}} */ (instance.exports);

ask("problems", JSON.parse(byId("problems", HTMLScriptElement).text));

/**
 * Asks the engine, which may refuse.
 * @template {keyof Requests} K
 * @param {K} name
 * @param {Requests[K][0]} request
 * @returns {Requests[K][1]}
 */
export function ask(name, request) {
  const bytes = new TextEncoder().encode(JSON.stringify({ [name]: request }, wellFormed));
  // Either call may grow the memory, which replaces its buffer.
  const requestAt = engine.candygame_reserve(bytes.length);
  new Uint8Array(engine.memory.buffer, requestAt, bytes.length).set(bytes);
  const answerAt = engine.candygame_answer();
  const text = new TextDecoder().decode(new Uint8Array(engine.memory.buffer, answerAt, engine.candygame_length()));
  const { answer, error } = JSON.parse(text);
  if (error) throw new Refusal(error);
  return answer;
}

/**
 * Replaces half of a surrogate pair, which a Rust string cannot hold.
 * @param {string} _key
 * @param {unknown} value
 */
function wellFormed(_key, value) {
  return typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\uFFFD") : value;
}

export function freshSeed() {
  return Math.floor(Math.random() * 1_000_000);
}
