// Runs `bonsai trace` in a temporary workspace, and opens its pages in Chromium.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** @import { Page } from "playwright-core" */
/** @import { TestContext } from "node:test" */

const repository = fileURLToPath(new URL("../../..", import.meta.url));
const target = path.resolve(repository, process.env.CARGO_TARGET_DIR ?? "target");
export const workspace = fs.mkdtempSync(path.join(tmpdir(), "bonsai-page-"));

for (const name of ["src", "problems", "testcases", "Cargo.lock"]) {
  fs.cpSync(path.join(repository, name), path.join(workspace, name), {
    recursive: true,
    preserveTimestamps: true,
  });
}
fs.cpSync(new URL("problems", import.meta.url), path.join(workspace, "problems"), {
  recursive: true,
});
const manifest = fs.readFileSync(path.join(repository, "Cargo.toml"), "utf8");
fs.writeFileSync(path.join(workspace, "Cargo.toml"), manifest.replace('members = ["tool"]', ""));

const onPath = `${process.env.PATH}`
  .split(path.delimiter)
  .map((folder) => path.join(folder, "chromium"));
const executablePath = process.env.CHROMIUM ?? onPath.find((file) => fs.existsSync(file));
assert(executablePath, "chromium is not on PATH; install it, or set CHROMIUM to a browser's path");
const browser = await chromium.launch({ executablePath, args: ["--disable-quic"] });

after(async () => {
  await browser.close();
  fs.rmSync(workspace, { recursive: true });
});

/**
 * Traces a solution on `input` into a file of the workspace, and returns its path.
 * @param {string} file
 * @param {string} command what follows `bonsai trace`
 * @param {string} input
 */
export function trace(file, command, input, status = 0) {
  const words = ["trace", ...command.split(" "), "--input", "-", "-o", file];
  const env = { ...process.env, CARGO_TARGET_DIR: path.join(target, "page-tests") };
  const run = spawnSync(path.join(target, "tool/bonsai"), words, { cwd: workspace, env, input });
  assert.equal(run.status, status, `${run.stderr ?? run.error}`);
  return path.join(workspace, file);
}

/**
 * Opens a file. The test fails if the page logs anything, throws, or asks for another file.
 * @param {TestContext} test
 * @param {string} file
 */
export async function open(test, file) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 860 }, offline: true });
  const address = pathToFileURL(file).href;
  /** @type {string[]} */
  const faults = [];
  page.on("console", (message) => faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(`${error.stack}`));
  page.on("request", (request) => request.url() === address || faults.push(request.url()));
  test.after(async () => {
    await page.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(address);
  return page;
}

/** @param {Page} page @param {string[]} keys */
export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** @type {(page: Page, selector: string) => Promise<string[]>} */
export const texts = (page, selector) => page.locator(selector).allTextContents();

/** @type {(page: Page, selector: string) => Promise<number>} */
export const count = (page, selector) => page.locator(selector).count();

/** Presses the export button, and returns the saved file's path. @param {Page} page */
export async function exported(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#export")]);
  const file = path.join(workspace, download.suggestedFilename());
  await download.saveAs(file);
  return file;
}

/** Fails if two of the tree's nodes overlap, their labels and counts included. @param {Page} page */
export async function assertNoOverlap(page) {
  const overlaps = await page.$$eval("#tree [data-node]", (nodes) => {
    const boxes = nodes.map((node) => node.getBoundingClientRect());
    return boxes.filter((a, at) =>
      boxes
        .slice(0, at)
        .some((b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom),
    ).length;
  });
  assert.equal(overlaps, 0);
}
