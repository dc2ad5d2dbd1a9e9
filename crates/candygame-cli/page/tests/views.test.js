import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { candygame, open, press } from "./browser.js";

const GAME = "#v=1&game=ends&row=1,3,2,6";

test("the tree opens branch by branch, merges, and downloads as the command draws it", async (t) => {
  const page = await open(t, `${GAME}&view=tree`);
  const count = () => page.locator(".node").count();
  assert.equal(await count(), 3);
  await press(page, "After b1; 1 3 2 left; second player to move; value +6; on the best line");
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

test("the table steps forward and back in either order", async (t) => {
  const page = await open(t, `${GAME}&view=table`);
  const marked = (mark) => page.locator(`.cell.${mark} b`).allTextContents();
  for (let step = 0; step < 5; step++) await press(page, "Next");
  assert.deepEqual([await marked("current"), await marked("read")], [["2"], ["1", "3"]]);
  assert.match(await page.locator("#working").textContent(), /3 - lead\(0,0\) = 3 - 1 = 2/);
  await press(page, "Back");
  assert.deepEqual([await marked("current"), await marked("read")], [["6"], []]);
  await press(page, "Finish");
  assert.deepEqual(await marked("path"), ["0", "6", "1", "2"]);

  await page.getByLabel("Top-down").check();
  await press(page, "Next");
  assert.deepEqual(await marked("current"), ["?"]);
  await page.getByRole("slider").fill("10");
  assert.deepEqual(await marked("hit"), ["2"]);
});

test("the tree and the table can start after the moves played", async (t) => {
  const page = await open(t, `${GAME}&moves=b1,f1&view=table`);
  await page.locator("#table-from-here").check();
  assert.equal(await page.locator(".cell").count(), 3);
  await press(page, "Tree");
  await page.locator("#tree-from-here").check();
  assert.match(await page.locator(".node").first().getAttribute("aria-label"), /^3 2 left/);
});

test("the worksheet has the command's puzzles, and prints its answers on their own page", async (t) => {
  for (const game of ["front", "ring+greedy+low"]) {
    const page = await open(t, `#v=1&game=${game}&row=1&view=worksheet`);
    await press(page, "New puzzles");
    const [seed] = (await page.locator("#worksheet-status").textContent()).match(/\d+/);
    const lines = candygame("puzzles", game, "--seed", seed, "--json").trim().split("\n");
    const rows = await page.locator(".sheet").first().locator(".tray").allTextContents();
    const expected = lines.map((line) => JSON.parse(line).row.join("").replaceAll("-", "−"));
    assert.deepEqual(rows, expected);
    for (const format of ["A4", "Letter"]) {
      assert.equal((await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g).length, 2);
    }
  }
});
