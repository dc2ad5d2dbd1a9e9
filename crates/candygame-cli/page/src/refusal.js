/** Why something that the reader asked for cannot be done, in words that are fit to show. */
export class Refusal extends Error {}

/**
 * The words of a refusal. Any other error is a bug, and goes on to the console.
 * @param {unknown} error
 */
export function reasonOf(error) {
  if (error instanceof Refusal) return error.message;
  throw error;
}
