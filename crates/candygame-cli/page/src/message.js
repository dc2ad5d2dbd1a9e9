// The message above the view.

import { byId } from "#dom";

const message = byId("message", HTMLElement);

/**
 * @param {"note" | "problem"} kind
 * @param {...(Node | string)} parts
 */
export function showMessage(kind, ...parts) {
  message.className = `message ${kind}`;
  message.style.height = "";
  message.replaceChildren(...parts);
}

/** Empties the message but keeps its room, so that the controls under it do not jump away from the pointer. */
export function clearMessage() {
  if (!message.hasChildNodes()) return;
  message.style.height = `${message.getBoundingClientRect().height}px`;
  message.className = "message room";
  message.replaceChildren();
}

/** Gives up the room of a message that was cleared. */
export function releaseRoom() {
  if (!message.hasChildNodes()) showMessage("note");
}
