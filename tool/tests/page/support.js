// Runs `bonsai trace` in a temporary workspace, and opens its pages in Chromium and Firefox.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath, pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";

/** @import { Browser, KeyInput, LaunchOptions, Page } from "puppeteer-core" */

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

const downloads = path.join(workspace, "downloads");
fs.mkdirSync(downloads);

/** @type {(variable: string, ...programs: string[]) => string} */
function browserPath(variable, ...programs) {
  const onPath = `${process.env.PATH}`
    .split(path.delimiter)
    .flatMap((folder) => programs.map((program) => path.join(folder, program)));
  const found = process.env[variable] ?? onPath.find((file) => fs.existsSync(file));
  assert(found, `${programs[0]} is not on PATH; install it, or set ${variable} to its path`);
  return found;
}

/** @type {Record<string, () => LaunchOptions>} */
const LAUNCHES = {
  chromium: () => ({
    executablePath: browserPath("CHROMIUM", "chromium"),
    // Chromium's sandbox refuses to start as root.
    args: ["--disable-quic", ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])],
    downloadBehavior: { policy: "allow", downloadPath: downloads },
  }),
  firefox: () => ({
    browser: "firefox",
    executablePath: browserPath("FIREFOX", "firefox", "firefox-esr"),
    extraPrefsFirefox: {
      "browser.download.folderList": 2,
      "browser.download.dir": downloads,
      "browser.download.alwaysOpenPanel": false,
      // Or a saved SVG opens in a tab of its own.
      "browser.download.viewableInternally.enabledTypes": "",
    },
  }),
};

export const DESKTOP = { width: 1440, height: 860 };
export const PHONE = { width: 390, height: 800 };

/** @type {Map<string, Browser>} */
const browsers = new Map();
after(async () => {
  for (const browser of browsers.values()) await browser.close();
  fs.rmSync(workspace, { recursive: true });
});
for (const name of process.env.BROWSERS?.split(" ") ?? Object.keys(LAUNCHES)) {
  assert(name in LAUNCHES, `BROWSERS may name ${Object.keys(LAUNCHES).join(" and ")}, not ${name}`);
  browsers.set(name, await puppeteer.launch({ ...LAUNCHES[name](), timeout: 120_000 }));
}

/** @typedef {(file: string, viewport?: typeof PHONE) => Promise<Page>} Open */

/**
 * A test for each browser. It fails if a page logs anything, throws, or asks for another file.
 * @param {string} title
 * @param {(open: Open) => Promise<void>} body
 */
export function pageTest(title, body) {
  for (const [name, browser] of browsers) {
    test(`${title} (${name})`, async (context) => {
      /** @type {string[]} */
      const faults = [];
      await body(async (file, viewport = DESKTOP) => {
        const page = await browser.newPage();
        context.after(() => page.close());
        const address = pathToFileURL(file).href;
        page.on("console", (message) => faults.push(message.text()));
        page.on("pageerror", (error) => faults.push(`${error}`));
        page.on("request", (request) => request.url() === address || faults.push(request.url()));
        await page.setViewport(viewport);
        await page.goto(address);
        return page;
      });
      assert.deepEqual(faults, []);
    });
  }
}

/** @type {Map<string, string>} */
const traced = new Map();

/**
 * Traces a solution on `input`, once, into a file of the workspace, and returns its path.
 * @param {string} file
 * @param {string} command what follows `bonsai trace`
 * @param {string} input
 */
export function trace(file, command, input, status = 0) {
  const words = ["trace", ...command.split(" "), "--input", "-", "-o", file];
  if (!traced.has(file)) {
    const env = {
      ...process.env,
      CARGO_TARGET_DIR: path.join(target, "page-tests"),
      CARGO_PROFILE_RELEASE_OPT_LEVEL: "0",
    };
    const run = spawnSync(path.join(target, "tool/bonsai"), words, { cwd: workspace, env, input });
    assert.equal(run.status, status, `${run.stderr ?? run.error}`);
    traced.set(file, command + input);
  }
  assert.equal(traced.get(file), command + input, `two traces are named ${file}`);
  return path.join(workspace, file);
}

/** The page of N-Queens. @param {number} n */
export const queens = (n) => trace(`queens-${n}.html`, "classic_queens", `${n}`);

/** Writes the solution `id`: `original`, with a bug in place of `right`. @type {(id: string, original: string, right: string, wrong: string) => void} */
export function plant(id, original, right, wrong) {
  const source = fs.readFileSync(path.join(workspace, `problems/${original}.rs`), "utf8");
  assert(source.includes(right), `${original} has no ${right}`);
  fs.writeFileSync(path.join(workspace, `problems/${id}.rs`), source.replace(right, wrong));
}

/** @param {Page} page @param {KeyInput[]} keys */
export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** @type {(page: Page, selector: string) => Promise<string[]>} */
export const texts = (page, selector) =>
  page.evaluate(
    (all) => [...document.querySelectorAll(all)].map((one) => `${one.textContent}`),
    selector,
  );

/** @type {(page: Page, selector: string) => Promise<string>} */
export const text = async (page, selector) => (await texts(page, selector)).join("\n");

/** @type {(page: Page, selector: string) => Promise<number>} */
export const count = async (page, selector) => (await texts(page, selector)).length;

/** Where on the screen each match is. @type {(page: Page, selector: string) => Promise<DOMRect[]>} */
export const boxes = (page, selector) =>
  page.evaluate(
    (all) =>
      [...document.querySelectorAll(all)].map((one) => {
        if (!(one instanceof SVGGraphicsElement && one.ownerSVGElement))
          return one.getBoundingClientRect().toJSON();
        // Firefox would add room for the strokes, and Chromium would not.
        const { x, y, width, height } = one.getBBox();
        const { a, d, e, f } = one.getScreenCTM() ?? new DOMMatrix();
        return new DOMRect(a * x + e, d * y + f, a * width, d * height).toJSON();
      }),
    selector,
  );

/** The labels on the call stack, after the root's. @param {Page} page */
export const choices = async (page) => (await texts(page, "#stack code")).slice(1).join(" ");

/** Moves the slider. @type {(page: Page, position: number) => Promise<void>} */
export const scrub = (page, position) =>
  page.$eval(
    "input#scrub",
    (slider, value) => {
      slider.valueAsNumber = value;
      slider.dispatchEvent(new Event("input"));
    },
    position,
  );

/** @type {(page: Page, selector: string, words: string) => Promise<unknown>} */
export const waitForText = (page, selector, words) =>
  page.waitForFunction(
    (one, part) => document.querySelector(one)?.textContent?.includes(part),
    {},
    selector,
    words,
  );

/** Chooses a file to compare with, and waits until the page has read it. @type {(page: Page, file: string) => Promise<void>} */
export async function compareWith(page, file) {
  const [chooser] = await Promise.all([page.waitForFileChooser(), page.click("#compare")]);
  await chooser.accept([file]);
  await page.waitForFunction(() => document.querySelector("input")?.value === "");
}

/** Presses the export button, and returns the saved file's path. @param {Page} page */
export async function exported(page) {
  const saved = path.join(downloads, `${await text(page, "#problem")}.svg`);
  await page.click("#export");
  const isWhole = () => fs.existsSync(saved) && fs.readFileSync(saved, "utf8").endsWith("</svg>\n");
  for (let waited = 0; !isWhole(); waited += 20) {
    assert(waited < 30_000, `${saved} was not saved`);
    await setTimeout(20);
  }
  const file = path.join(fs.mkdtempSync(path.join(workspace, "export-")), "picture.svg");
  fs.renameSync(saved, file);
  return file;
}

/** Fails unless there are matches of `selector`, and all lie in `frame`. @type {(page: Page, selector: string, frame: string) => Promise<void>} */
export async function assertInside(page, selector, frame) {
  const [all, [{ left, right, top, bottom }]] = [
    await boxes(page, selector),
    await boxes(page, frame),
  ];
  const outside = all.filter(
    (box) =>
      box.left < left - 1 || box.right > right + 1 || box.top < top - 1 || box.bottom > bottom + 1,
  );
  assert(all.length > 0, `there is no ${selector}`);
  assert.equal(outside.length, 0, `${selector} is cut by ${frame}`);
}

/** Fails if two of the tree's nodes overlap, their labels and counts included. @param {Page} page */
export async function assertNoOverlap(page) {
  const nodes = await boxes(page, "#tree [data-node]");
  const overlaps = nodes.filter((a, at) =>
    nodes
      .slice(0, at)
      .some((b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom),
  );
  assert.equal(overlaps.length, 0);
}
