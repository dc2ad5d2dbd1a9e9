// Holds the state, keeps the address in step with it, and shows the chosen view.
/** @import { State, Store, View } from "./types.js" */

import { byId, element, onClick, showMessage } from "#dom";
import { ask, freshSeed } from "#engine";
import { fromLink, toLink } from "#link";
import { playView } from "#play";
import { reasonOf } from "#refusal";
import { setupForm } from "#setup";
import { tableView } from "#table";
import { treeView } from "#tree";
import { worksheetView } from "#worksheet";

let state = openingState();

/** @type {Store} */
const store = {
  get state() {
    return state;
  },
  update(changes) {
    state = { ...state, ...changes };
    showMessage("note");
    history.replaceState(null, "", toLink(state));
    render();
  },
};

const renderSetup = setupForm(store);
/** @type {Record<View, () => void>} */
const views = {
  play: playView(store),
  tree: treeView(store),
  table: tableView(store),
  worksheet: worksheetView(store),
};
const tabs = byId("views", HTMLElement).querySelectorAll("button");

/**
 * What `candygame page` was told to open with.
 * @returns {State}
 */
function openingState() {
  const { game = "ends", row } = document.body.dataset;
  const values = row?.split(" ").filter(Boolean) ?? ask("deal", { game, seat: "first", seed: freshSeed() });
  return { game, row: values, moves: [], opponent: "perfect", seat: "first", view: "play" };
}

function render() {
  for (const tab of tabs) {
    tab.setAttribute("aria-current", String(tab.value === state.view));
    byId(tab.value, HTMLElement).hidden = tab.value !== state.view;
  }
  try {
    renderSetup();
    views[state.view]();
  } catch (error) {
    showMessage("problem", reasonOf(error));
  }
}

function followLink() {
  showMessage("note");
  try {
    if (location.hash.length > 1) {
      const linked = fromLink(location.hash);
      const { game, row, history } = ask("board", { record: linked, seat: null, hints: false });
      state = { ...linked, game, row, moves: history.map(({ move }) => move) };
    }
  } catch (error) {
    showMessage("problem", `This link is broken. ${reasonOf(error)}`);
  }
  render();
}

async function copyLink() {
  history.replaceState(null, "", toLink(state));
  const field = element("input", { readonly: "", value: location.href, "aria-label": "The link" });
  try {
    await navigator.clipboard.writeText(location.href);
    showMessage("note", "Copied. This link brings back the game, the row and the moves:", field);
  } catch {
    showMessage("note", "Copy this link to bring back the game, the row and the moves:", field);
    field.focus();
    field.select();
  }
}

for (const tab of tabs) {
  tab.addEventListener("click", () => store.update({ view: /** @type {View} */ (tab.value) }));
}
onClick("copy-link", copyLink);
addEventListener("hashchange", followLink);
followLink();
