import assert from "node:assert/strict";
import { test } from "node:test";

import { hashOf, open, paste, press, ready, scores } from "./browser.js";

const MID_GAME = "#v=1&game=ends&row=1,3,2,6&moves=b1,f1";

test("Back or Undo brings back a game that another replaced", async (t) => {
  const page = await open(t, MID_GAME);
  for (const restore of [() => page.goBack(), () => press(page, "Undo")]) {
    for (const replace of [
      () => press(page, "New row"),
      () => press(page, "Start again"),
      () => paste(page, "4 5"),
      () => page.locator("#game").selectOption("front"),
      () => page.getByLabel("Lower score wins").check(),
      () => page.getByLabel("Computer starts").check(),
    ]) {
      await replace();
      assert.notEqual(await hashOf(page), MID_GAME);
      await restore();
      assert.equal(await hashOf(page), MID_GAME);
      assert.deepEqual(await scores(page), ["6", "1"]);
    }
  }
});

test("no change changes nothing", async (t) => {
  const page = await open(t, MID_GAME);
  const entries = await page.evaluate(() => history.length);
  await page.locator("#row").press("Enter");
  await paste(page, "[1, 3, 2.0, 6]");
  await press(page, "Use");
  await press(page, "Play");
  assert.deepEqual([await hashOf(page), await page.evaluate(() => history.length)], [MID_GAME, entries]);
});

test("a reload shows just what was shown", async (t) => {
  const page = await open(t, "");
  for (const controls of [
    [],
    ["Hints"],
    ["Tree", "Open all", "Hide the values", "Merge repeats"],
    ["Table", "Scores", "Top-down, with a memo", "Next", "Next"],
    ["Worksheet", "New puzzles"],
  ]) {
    for (const name of controls) await page.getByText(name, { exact: true }).click();
    const shown = await page.locator("main").ariaSnapshot();
    await page.reload();
    await ready(page);
    assert.equal(await page.locator("main").ariaSnapshot(), shown);
  }
});

test("the address catches up after a browser has refused to change it", async (t) => {
  const page = await open(t, MID_GAME);
  await page.evaluate(() => {
    history.replaceState = () => {
      delete history.replaceState;
      throw new DOMException("Too many calls", "SecurityError");
    };
  });
  await press(page, "Hints");
  await page.waitForURL(/hints=true/);
});
