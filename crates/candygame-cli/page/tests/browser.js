// Opens the page that the command writes, from file://, in Chromium.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

const workspace = fileURLToPath(new URL("../../../..", import.meta.url));
const target = process.env.CARGO_TARGET_DIR ?? "target";
const command = resolve(workspace, process.env.CANDYGAME ?? join(target, "debug", "candygame"));
const onPath = (name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name));
const executablePath = process.env.CHROMIUM ?? ["chromium-headless-shell", "chromium"].flatMap(onPath).find(existsSync);
assert.ok(executablePath, "put chromium on PATH, or set CHROMIUM to its path");

const folder = mkdtempSync(join(tmpdir(), "candygame-page-"));
const browser = await chromium.launch({ executablePath });
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

export function candygame(...args) {
  return execFileSync(command, args, { encoding: "utf8", stdio: ["ignore", "pipe", "pipe"] });
}

let written = 0;

export function writePage(...args) {
  const file = join(folder, `${written++}.html`);
  candygame("page", ...args, "-o", file);
  return pathToFileURL(file).href;
}

export const lesson = writePage();

/** Opens `hash` in the lesson. The test fails on any console error or network request. */
export async function open(test, hash, { url = lesson, ...options } = {}) {
  const context = await browser.newContext(options);
  const page = await context.newPage();
  page.setDefaultTimeout(20_000);
  const trouble = [];
  page.on("console", (message) => message.type() === "error" && trouble.push(message.text()));
  page.on("pageerror", (error) => trouble.push(error.message));
  page.on("request", (request) => {
    if (!request.url().startsWith("data:") && !request.url().startsWith(url)) trouble.push(request.url());
  });
  test.after(async () => {
    await context.close();
    assert.deepEqual(trouble, []);
  });
  await page.goto(url + hash);
  await ready(page);
  return page;
}

export function ready(page) {
  return page.locator("section:not([hidden])").waitFor();
}

/** Follows a link within the open page. */
export async function follow(page, hash) {
  await page.evaluate((hash) => {
    history.replaceState(null, "", "#");
    location.hash = hash;
    return new Promise((done) => addEventListener("hashchange", done, { once: true }));
  }, hash);
}

export function press(page, name) {
  return page.getByRole("button", { name, exact: true }).click();
}

export function scores(page) {
  return page.locator(".points").allTextContents();
}

export function hashOf(page) {
  return page.evaluate(() => location.hash);
}

export async function fieldOf(page, name) {
  return new URLSearchParams((await hashOf(page)).replaceAll("+", "%2B")).get(name);
}

export const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };

/** A row of small values with no pattern that matters. */
export function rowOf(length) {
  return Array.from({ length }, (_, index) => ((index * index * 7 + 3) % 23) + 1);
}

export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** The text of each match that is off the screen, scrolled out of its frame, or covered. */
export function unseen(page, selector) {
  return page.locator(selector).evaluateAll((parts) => {
    const isSeen = (part) => {
      const { left, top, right, bottom } = part.getBoundingClientRect();
      const [x, y] = [(left + right) / 2, (top + bottom) / 2];
      const edges = [[left + 3, y], [right - 3, y], [x, top + 3], [x, bottom - 3]];
      return edges.every((point) => part.contains(document.elementFromPoint(...point)));
    };
    return parts.filter((part) => !isSeen(part)).map((part) => part.textContent);
  });
}

/** Enters a row, and gives the message about it. */
export async function paste(page, text) {
  await page.locator("#row").fill(text);
  await page.keyboard.press("Enter");
  const message = await page.getByRole("alert").textContent();
  assert.doesNotMatch(message, /--/);
  return message;
}

export async function pagesPrinted(page, format) {
  const pdf = await page.pdf({ format });
  return pdf.toString("latin1").match(/\/Type \/Page\b/g).length;
}
