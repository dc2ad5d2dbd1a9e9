// The tree view. The engine draws the picture, and this makes its nodes open and close.
/** @import { Store, Tree } from "./types.js" */

import { byId, element, onClick } from "#dom";
import { ask } from "#engine";
import { reasonOf } from "#refusal";
import { subject } from "#state";

/** @param {Store} store */
export function treeView(store) {
  const picture = byId("picture", HTMLElement);
  const status = byId("tree-status", HTMLElement);
  /** @type {Tree | null} */
  let tree = null;

  function request() {
    const { merge, prune, blank, open } = store.state;
    return { record: subject(store.state), merge, prune, blank, open };
  }

  function render() {
    tree = null;
    tree = ask("tree", request());
    const { nodes } = tree;
    const canOpen = nodes.some(({ isOpen }) => isOpen === false);
    status.textContent = `${tree.size}${canOpen ? " Pick a position with a + to open it." : ""}`;
    byId("tree-legend", HTMLElement).textContent = tree.legend;
    const svg = new DOMParser().parseFromString(tree.picture, "image/svg+xml").documentElement;
    svg.setAttribute("role", "group");
    svg.setAttribute("aria-label", svg.querySelector("title")?.textContent ?? "");
    svg.querySelector("title")?.remove();
    svg.querySelector(".labels")?.setAttribute("aria-hidden", "true");
    picture.style.setProperty("--width", `${svg.getAttribute("width")}px`);
    picture.replaceChildren(svg);
    groups().forEach((group, index) => activate(group, nodes[index]));
    centre(groups()[0]);
  }

  function groups() {
    return [...picture.querySelectorAll("g")].filter((group) => group.classList.contains("node"));
  }

  /** @param {SVGGElement} group */
  function centre(group) {
    const [box, frame] = [group, picture].map((shown) => shown.getBoundingClientRect());
    picture.scrollLeft += box.x + box.width / 2 - (frame.x + frame.width / 2);
  }

  /**
   * @param {SVGGElement} group
   * @param {Tree["nodes"][number]} node
   */
  function activate(group, { path, isOpen, words }) {
    group.setAttribute("aria-label", words);
    group.setAttribute("role", isOpen === null ? "img" : "button");
    if (isOpen === null) return;
    group.setAttribute("aria-expanded", String(isOpen));
    group.tabIndex = 0;
    group.addEventListener("click", () => toggle(path));
    group.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      toggle(path);
    });
  }

  /** @param {string} toggled The path of a node. */
  function toggle(toggled) {
    const open = tree?.nodes.filter(({ path, isOpen }) => (path === toggled ? !isOpen : isOpen)) ?? [];
    store.update({ open: open.map(({ path }) => path) });
    const group = groups()[tree?.nodes.findIndex(({ path }) => path === toggled) ?? -1];
    if (!group) return;
    centre(group);
    group.focus({ preventScroll: true });
  }

  function openAll() {
    try {
      const { open, limit } = ask("unfold", request());
      store.update({ open });
      if (limit) status.textContent = `${tree?.size} ${limit}`;
    } catch (error) {
      status.textContent = reasonOf(error);
    }
  }

  function download() {
    if (!tree) return;
    element("a", { href: `data:image/svg+xml,${encodeURIComponent(tree.file)}`, download: "tree.svg" }).click();
  }

  onClick("open-all", openAll);
  onClick("close-all", () => store.update({ open: [] }));
  onClick("download", download);
  return render;
}
