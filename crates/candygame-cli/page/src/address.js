// Keeps the browser's address and history in step with the state.

const RETRY_MS = 1000;

let retry = 0;

/**
 * @param {string} link
 * @param {unknown} memento What `history.state` will hold there.
 * @param {boolean} isNewEntry Whether Back should return to the present address.
 */
export function writeAddress(link, memento, isNewEntry) {
  cancelWrite();
  // A browser refuses changes that come too fast, as from a dragged slider. Some throw, and some say nothing.
  try {
    history[isNewEntry ? "pushState" : "replaceState"](memento, "", link);
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
  }
  if (location.hash !== link) retry = setTimeout(() => writeAddress(link, memento, isNewEntry), RETRY_MS);
}

export function cancelWrite() {
  clearTimeout(retry);
}

/** Whether the page's address means nothing on another computer. */
export function isLocal() {
  return location.protocol === "file:" || ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
}
