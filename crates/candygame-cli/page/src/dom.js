// Small tools for the document. Strings always become text, never markup.

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function byId(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`The page has no ${type.name} named ${id}.`);
  return found;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Record<string, string>} attributes
 * @param {...(Node | string | false | null)} children Those that are false or null are left out.
 * @returns {HTMLElementTagNameMap[K]}
 */
export function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  for (const child of children) if (child) made.append(child);
  return made;
}

/**
 * @param {string} label
 * @param {() => void} action
 */
export function button(label, action) {
  const made = element("button", { type: "button" }, label);
  made.addEventListener("click", action);
  return made;
}

/**
 * @param {string} id
 * @param {() => void} action
 */
export function onClick(id, action) {
  byId(id, HTMLButtonElement).addEventListener("click", action);
}

/**
 * Greys a button out but leaves it focusable, so that the keyboard does not lose its place.
 * @param {string} id
 * @param {boolean} isAvailable
 */
export function setAvailable(id, isAvailable) {
  byId(id, HTMLButtonElement).setAttribute("aria-disabled", String(!isAvailable));
}

/**
 * Shows or hides a checkbox with its label.
 * @param {HTMLInputElement} checkbox
 * @param {boolean} isShown
 */
export function showChoice(checkbox, isShown) {
  checkbox.closest("label")?.toggleAttribute("hidden", !isShown);
}

/**
 * Replaces the message above the view. With no parts, there is none.
 * @param {"note" | "problem"} kind
 * @param {...(Node | string | false)} parts
 */
export function showMessage(kind, ...parts) {
  const message = byId("message", HTMLElement);
  message.className = `message ${kind}`;
  message.replaceChildren(...parts.filter((part) => part !== false));
}
