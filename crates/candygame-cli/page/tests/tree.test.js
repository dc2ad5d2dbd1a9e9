import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { candygame, fieldOf, open, press, rowOf } from "./browser.js";

const GAME = "#v=1&game=ends&row=1,3,2,6";

test("the tree opens branch by branch, merges, and downloads as the command draws it", async (t) => {
  const page = await open(t, `${GAME}&view=tree`);
  const count = () => page.locator(".node").count();
  assert.equal(await count(), 3);
  await page.getByRole("button", { name: /^After b1;.*second player to move; value \+6; on the best line/ }).click();
  assert.equal(await count(), 5);
  await page.keyboard.press("Enter");
  assert.equal(await count(), 3);
  await press(page, "Open all");
  assert.equal(await count(), 23);
  await page.getByLabel("Merge repeats").check();
  assert.equal(await count(), 11);
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download SVG")]);
  const drawn = candygame("tree", "ends", "1 3 2 6", "--merge", "--format", "svg");
  assert.equal(readFileSync(await download.path(), "utf8"), drawn);
  await page.getByLabel("Hide the values").check();
  assert.equal(await page.locator("#picture :is(.value, .best)").count(), 0);
  await press(page, "Close all");
  assert.equal(await count(), 3);
});

test("alpha-beta cuts what the command cuts, and says what it saved", async (t) => {
  const page = await open(t, "#v=1&game=ends&row=3,9,1,2,7&view=tree&merge=true");
  await page.getByLabel("Alpha-beta").check();
  assert.ok(!(await page.getByLabel("Merge repeats").isChecked()));
  await press(page, "Open all");
  const cut = candygame("tree", "ends", "3 9 1 2 7", "--prune", "--json").match(/"pruned": ?true/g).length;
  assert.equal(await page.locator(".node.pruned").count(), cut);
  assert.match(await page.locator("#tree-status").textContent(), new RegExp(`\\b${cut}\\b`));
});

test("Open all closes nothing, and says where it stops", async (t) => {
  const line = Array.from({ length: 11 }, (_, depth) => Array(depth + 1).fill("f1").join("."));
  const page = await open(t, `#v=1&game=ends&row=${rowOf(14)}&view=tree&open=${line}`);
  await press(page, "Open all");
  const opened = (await fieldOf(page, "open")).split(",");
  assert.deepEqual([...line, "b1.b1.b1"].filter((path) => !opened.includes(path)), []);
  assert.match(await page.locator("#tree-status").textContent(), /too many to read/);
});

test("after a refusal, the boxes and the picture agree", async (t) => {
  const page = await open(t, `#v=1&game=ends:1-3&row=${rowOf(14)}&view=tree&merge=true`);
  await press(page, "Open all");
  const count = await page.locator(".node").count();
  await page.getByLabel("Merge repeats").click();
  assert.match(await page.locator("#tree-status").textContent(), /too many to read/);
  assert.ok(await page.getByLabel("Merge repeats").isChecked());
  await page.getByLabel("Hide the values").check();
  assert.equal(await page.locator("#picture .value").count(), 0);
  assert.equal(await page.locator(".node").count(), count);
});
