import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE, fieldOf, follow, middleOf, open, rowOf, unseen } from "./browser.js";

test("no number is broken across lines", async (t) => {
  const page = await open(t, "", PHONE);
  for (const value of [1500, -1234567.25, "9223372036854775807"]) {
    await follow(page, `#v=1&game=ends&row=${Array(5).fill(value)}&moves=f1,f1&hints=true`);
    const broken = await page.locator(".points, .hint").evaluateAll((parts) =>
      parts.flatMap(({ lastChild: text }) =>
        [...text.data.matchAll(/[\d.]+/g)].filter(({ index, 0: number }) => {
          const range = new Range();
          range.setStart(text, index);
          range.setEnd(text, index + number.length);
          return range.getClientRects().length > 1;
        }),
      ),
    );
    assert.deepEqual([broken, await unseen(page, ".points")], [[], []]);
  }
});

test("in a ring, nothing covers a candy or its hint", async (t) => {
  const page = await open(t, "");
  for (const [width, scale] of [
    [360, 1],
    [360, 400],
    [1000, 400],
  ]) {
    await page.setViewportSize({ width, height: 1600 });
    for (let length = 3; length <= 13; length++) {
      const row = rowOf(length).map((value) => value * scale);
      await follow(page, `#v=1&game=ring&row=${row}&opponent=human&hints=true`);
      assert.deepEqual(await unseen(page, "#board :is(.hint, .candy)"), [], String(row));
    }
  }
});

test("a double tap makes one move", async (t) => {
  const page = await open(t, `#v=1&game=ends&row=${rowOf(30)}&opponent=human`, PHONE);
  const [x, y] = await middleOf(page.locator("#board button").first());
  const session = await page.context().newCDPSession(page);
  // The taps carry their own times, so that a busy machine cannot space them out.
  const start = Date.now() / 1000;
  for (const [seconds, moves] of [
    [0, "f1"],
    [0.2, "f1"],
    [1, "f1,f1"],
  ]) {
    const timestamp = start + seconds;
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }], timestamp });
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: timestamp + 0.05 });
    assert.equal(await fieldOf(page, "moves"), moves);
  }
});
