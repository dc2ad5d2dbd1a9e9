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
 * Ignores the second click of a double click or tap. The first may have put another button under the pointer.
 * @param {string} buttons A selector for those that are guarded.
 */
export function ignoreDoubleClicks(buttons) {
  const [SOON_MS, NEAR_PX] = [500, 24];
  /** @type {MouseEvent | null} */
  let last = null;
  /** @param {MouseEvent} event */
  const filter = (event) => {
    const { x, y, timeStamp, target, detail } = event;
    const isFromPointer = detail > 0;
    const isSecond = last && timeStamp - last.timeStamp < SOON_MS && Math.hypot(x - last.x, y - last.y) < NEAR_PX;
    if (isFromPointer && isSecond) {
      event.stopPropagation();
      event.preventDefault();
    } else {
      last = isFromPointer && target instanceof Element && target.closest(buttons) ? event : null;
    }
  };
  addEventListener("click", filter, { capture: true });
}
