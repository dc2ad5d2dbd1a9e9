// The tree view. The engine draws the picture, and this makes its nodes open and close.
/** @import { Store, Tree } from "./types.js" */

import { byId, element, onClick, setAvailable, showChoice } from "#dom";
import { ask } from "#engine";
import { reasonOf } from "#refusal";

/** The path of the root. */
const ROOT = "";

/** @param {Store} store */
export function treeView(store) {
  const [merge, blank, fromHere] = ["merge", "blank", "tree-from-here"].map((id) => byId(id, HTMLInputElement));
  const picture = byId("picture", HTMLElement);
  const status = byId("tree-status", HTMLElement);
  const legend = byId("tree-legend", HTMLElement);
  /** @type {Tree | null} */
  let tree = null;
  let subject = "";

  function record() {
    const { game, row, moves } = store.state;
    return { game, row, moves: fromHere.checked ? moves : [] };
  }

  function openPaths() {
    return tree?.nodes.filter(({ isOpen }) => isOpen).map(({ path }) => path) ?? [ROOT];
  }

  /**
   * Draws the tree. If it is too large, the last picture stays.
   * @param {string[] | null} open Null for as much as stays readable.
   * @param {string} [focused] The path of the node to focus.
   */
  function draw(open, focused) {
    try {
      tree = ask("tree", { record: record(), merge: merge.checked, blank: blank.checked, open });
    } catch (error) {
      status.textContent = reasonOf(error);
      return;
    } finally {
      setAvailable("download", tree !== null);
    }
    const { nodes } = tree;
    const canOpen = nodes.some(({ isOpen }) => isOpen === false);
    status.textContent = `${tree.size}${canOpen ? " Pick a position with a + to open it." : ""}`;
    legend.textContent = `${tree.legend}${blank.checked ? "" : " The thick line is perfect play."}`;
    const svg = new DOMParser().parseFromString(tree.picture, "image/svg+xml").documentElement;
    svg.setAttribute("role", "group");
    svg.setAttribute("aria-label", svg.querySelector("title")?.textContent ?? "");
    svg.querySelector("title")?.remove();
    svg.querySelector(".labels")?.setAttribute("aria-hidden", "true");
    picture.style.setProperty("--width", `${svg.getAttribute("width")}px`);
    picture.replaceChildren(svg);
    const groups = [...picture.querySelectorAll("g")].filter((group) => group.classList.contains("node"));
    groups.forEach((group, index) => activate(group, nodes[index]));
    const centred = groups[Math.max(0, nodes.findIndex(({ path }) => path === focused))];
    const [box, frame] = [centred, picture].map((shown) => shown.getBoundingClientRect());
    picture.scrollLeft += box.x + box.width / 2 - (frame.x + frame.width / 2);
    if (focused !== undefined) centred.focus();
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
    const toggle = () => draw(isOpen ? openPaths().filter((open) => open !== path) : [...openPaths(), path], path);
    group.addEventListener("click", toggle);
    group.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      toggle();
    });
  }

  function download() {
    if (!tree) return;
    element("a", { href: `data:image/svg+xml,${encodeURIComponent(tree.file)}`, download: "tree.svg" }).click();
  }

  function render() {
    showChoice(fromHere, store.state.moves.length > 0);
    if (subject !== JSON.stringify(record())) {
      subject = JSON.stringify(record());
      tree = null;
      picture.replaceChildren();
      legend.replaceChildren();
    }
    draw(openPaths());
  }

  for (const option of [merge, blank, fromHere]) option.addEventListener("change", render);
  onClick("open-all", () => draw(null));
  onClick("close-all", () => draw([ROOT]));
  onClick("download", download);
  return render;
}
