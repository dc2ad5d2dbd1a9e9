import assert from "node:assert/strict";
import { test } from "node:test";

import { hashOf, open, press } from "./browser.js";

const START = "#v=1&game=ends&row=1,3,2,6";

/** Enters a text, and gives the message about it. */
async function paste(page, text) {
  await page.locator("#row").fill(text);
  await page.keyboard.press("Enter");
  const message = await page.getByRole("alert").textContent();
  assert.doesNotMatch(message, /--/);
  return message;
}

const rowOf = async (page) => new URLSearchParams(await hashOf(page)).get("row");

test("a row can be pasted or dealt", async (t) => {
  const page = await open(t, START);
  await paste(page, "Input: nums = [1, 5.5, -2]\nOutput: false");
  assert.equal(await rowOf(page), "1,5.5,-2");
  await press(page, "New row");
  assert.match(await rowOf(page), /^\d(,\d){5,7}$/);
});

test("bad input is named, stays text, and leaves the game as it was", async (t) => {
  const page = await open(t, START);
  for (const [text, reason] of [
    ["1 2 x 4", /Line 1, column 5.*"x"/],
    ["1 <b>2</b>", /<b>/],
    ["", /no values/i],
    ["[1,2]\n[3,4]", /one row at a time/],
    ["1 ".repeat(2001), /2,000 values/],
  ]) {
    assert.match(await paste(page, text), reason);
    assert.equal(await page.locator("#message *").count(), 0);
    assert.equal(await page.locator("#row").getAttribute("aria-invalid"), "true");
    assert.equal(await rowOf(page), "1,3,2,6");
  }
});

test("a text with two readings is settled by a button", async (t) => {
  const page = await open(t, START);
  for (const [text, answer, row] of [
    ["2\n5\n7", "The first number is a count", "5,7"],
    ["2\n5\n7", "The first number is a candy", "2,5,7"],
    ["3\n5 7 9", "The first number is a candy", "3,5,7,9"],
    ["1,5; 2,5", "Read 1,5 as one and a half", "1.5,2.5"],
  ]) {
    await paste(page, text);
    await press(page, answer);
    assert.equal(await rowOf(page), row);
  }
  assert.match(await paste(page, "day,price\n1,30\n2,50"), /day.*price/);
  await page.getByLabel("The column's name or number").fill("price");
  await press(page, "Use this column");
  assert.equal(await rowOf(page), "30,50");
});
