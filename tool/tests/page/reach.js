// Nothing is out of reach: every view moves, text is whole, and all has a key.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import {
  assertInside,
  boxes,
  choices,
  compareWith,
  count,
  DESKTOP,
  exported,
  PHONE,
  pageTest,
  press,
  queens,
  scrub,
  text,
  texts,
  trace,
  waitForText,
  workspace,
} from "./support.js";

/** @import { Page } from "puppeteer-core" */

/** Drags from the middle of `selector`. @type {(page: Page, selector: string, right: number, down: number) => Promise<void>} */
async function drag(page, selector, right, down) {
  const [{ x, y, width, height }] = await boxes(page, selector);
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + right, y + height / 2 + down);
  await page.mouse.up();
}

/** Fails if an element hides some of its text. @type {(page: Page, selector: string) => Promise<void>} */
async function assertUncut(page, selector) {
  const cut = await page.$$eval(selector, (all) =>
    all.map(
      (one) => one.scrollWidth > one.clientWidth + 1 || one.scrollHeight > one.clientHeight + 1,
    ),
  );
  assert.deepEqual(new Set(cut), new Set([false]), selector);
}

function fullTree() {
  const children = Array.from({ length: 31 }, (_, at) =>
    at < 15 ? `${2 * at + 2} ${2 * at + 3}` : "0 0",
  );
  return trace("full.html", "classic_traversals", `31 ${children.join(" ")}`);
}

const deepChain = () => trace("chain-200.html", "recursion --fn chain", "200");

pageTest("a walk on 31 nodes opens whole, and zooms, pans and fits", async (open) => {
  const page = await open(fullTree());
  const [canvas, vertices] = ["svg", ".shape"].map((part) => `#walks section:first-child ${part}`);
  const assertWhole = async () => {
    assert.equal(await count(page, vertices), 31);
    await assertInside(page, vertices, canvas);
  };
  await assertWhole();
  for (let times = 0; times < 4; times++) await page.click("#zoom-in");
  const before = await texts(page, `${canvas} text`);
  assert(before.length < 31);
  await drag(page, canvas, 200, 0);
  assert.notDeepEqual(await texts(page, `${canvas} text`), before);
  await press(page, "0");
  await assertWhole();
});

pageTest("a 40 × 40 maze is whole, and its unrecorded cells are not walls", async (open) => {
  const maze = trace("maze-40.html", "boj_2178", `40 40 ${`${"1".repeat(40)} `.repeat(40)}`);
  for (const size of [DESKTOP, PHONE]) {
    const page = await open(maze, size);
    await assertInside(page, "#walks rect", "#walks svg");
    assert.equal(await count(page, "#walks .wall"), 0);
    assert.match(await text(page, "#notices"), /first 1,000 visits/);
  }
});

pageTest("every order is on screen, from a desktop to a phone", async (open) => {
  for (const width of [1200, 900, 800, PHONE.width]) {
    const page = await open(fullTree(), { width, height: 800 });
    const [orders, [footer]] = [await boxes(page, "#walks svg"), await boxes(page, "footer")];
    assert.equal(orders.length, 4);
    assert(
      orders.every(({ right, bottom }) => right <= width && bottom <= footer.top),
      `at ${width} px`,
    );
    await assertUncut(page, "#walks");
  }
});

pageTest("Fit shows all of an unfolded 8-Queens, and a click picks a node of it", async (open) => {
  const page = await open(queens(8));
  await page.select("#folding", "nothing");
  await press(page, "0");
  await assertInside(page, "#tree .dot.pruned, #tree .edge", "#tree");
  const [[tree], [dots]] = [await boxes(page, "#tree"), await boxes(page, "#tree .dot.pruned")];
  assert(dots.width > 0.95 * tree.width && dots.height > 0.5 * tree.height);
  await page.mouse.click(dots.right - 2, dots.bottom - 2);
  assert.match(await choices(page), /^7 /);
  for (let times = 0; times < 12; times++) await press(page, "+");
  await assertInside(page, "#tree .current", "#tree");
});

pageTest("two fingers zoom, and the wheel scrolls", async (open) => {
  const page = await open(deepChain());
  await page.select("#folding", "nothing");
  const [[tree], [before]] = [await boxes(page, "#tree"), await boxes(page, "#tree .current")];
  const [x, y] = [tree.x + tree.width / 2, before.y];
  const fingers = [
    await page.touchscreen.touchStart(x, y),
    await page.touchscreen.touchStart(x + 100, y),
  ];
  await fingers[1].move(x + 200, y);
  for (const finger of fingers) await finger.end();
  const [after] = await boxes(page, "#tree .current");
  assert.equal(Math.round(after.width / before.width), 2);
  await page.mouse.move(x, y + 100);
  await page.mouse.wheel({ deltaY: 500 });
  await page.waitForSelector("#tree .current", { hidden: true });
});

pageTest("the icicle scrolls, and fits all its depths", async (open) => {
  const page = await open(deepChain());
  const depths = async () => (await texts(page, "#icicle .small")).map(Number);
  await press(page, "i");
  await drag(page, "#icicle", 0, -180);
  assert.equal((await depths())[0], 10);
  await press(page, "0");
  const fitted = await depths();
  assert(fitted[0] === 0 && Math.max(...fitted) > 190);
  await press(page, "End");
  await assertInside(page, "#icicle .outline", "#icicle");
});

pageTest("the call stack opens past ten entries", async (open) => {
  const page = await open(deepChain());
  await press(page, "End");
  assert.equal(await count(page, "#stack li"), 10);
  await page.click("#frames");
  assert.equal(await count(page, "#stack li"), 200);
  await page.click("#stack li:nth-child(2) button");
  assert.equal(await choices(page), "chain(199) → 199");
});

pageTest("long labels, states and notices wrap", async (open) => {
  const file = trace("wide.html", "echo", "w".repeat(190), 1);
  for (const size of [DESKTOP, PHONE]) {
    const page = await open(file, size);
    await press(page, "End");
    assert.equal(await choices(page), "w".repeat(190));
    await assertUncut(page, "#state pre, #stack button, #notices p, #node");
    assert(await page.evaluate(() => document.documentElement.scrollWidth <= window.innerWidth));
  }
});

pageTest("a grid's cell is as wide as its text", async (open) => {
  const page = await open(trace("cells.html", "scenes", "cells"));
  assert.deepEqual(await texts(page, "#state .cell"), ["1234", "2468"]);
  await assertInside(page, "#state .square:first-of-type + .cell", "#state .square");
});

pageTest("a pruned Sudoku step marks the cell that was tried", async (open) => {
  const puzzle =
    "800000000003600000070090200050007000000045700000100030001000068008500010090000400";
  const page = await open(trace("hard.html", "boj_2580", [...puzzle].join(" ")));
  const step = await page.$eval("#traces", (data) =>
    JSON.parse(`${data.textContent}`)[0].tree.findIndex(
      (/** @type {{status: string}} */ node) => node.status === "pruned",
    ),
  );
  await scrub(page, step);
  const [digit, row, column] = (await text(page, "#node code")).match(/\d/g) ?? [];
  const [squares, tried] = [
    await boxes(page, "#state .square"),
    await boxes(page, "#state .refused"),
  ];
  assert.deepEqual(tried, [squares[9 * Number(row) + Number(column)]]);
  assert.equal(await text(page, "#state .refused + .cell"), digit);
  assert.deepEqual(await texts(page, "#state .key li"), [
    "tried, and pruned",
    "by earlier choices",
  ]);
});

pageTest("the marks of stepping have a key", async (open) => {
  const page = await open(queens(4));
  await press(page, "ArrowRight");
  for (const kind of ["promising", "pruned", "solution", "current", "later"])
    assert((await count(page, `#legend .${kind}`)) > 0, kind);
  assert.deepEqual(await texts(page, "#state .key li"), ["newest queen", "attacked"]);
  await press(page, "i");
  assert.equal(await count(page, "#legend .outline"), 1);
});

pageTest("an export carries its selection, its cap notice and its comparison", async (open) => {
  const file = trace("capped-both.html", "classic_queens --compare unpruned --max-nodes 50", "4");
  for (const [view, selection] of [
    ["#show-tree", "[data-node].current"],
    ["#show-icicle", "rect.outline"],
  ]) {
    const page = await open(file);
    await page.click(view);
    await press(page, "ArrowRight");
    const picture = await open(await exported(page));
    assert.equal(await count(picture, selection), 1);
    const notes = await text(picture, ".remark");
    for (const part of [
      /A: classic_queens/,
      /B: unpruned/,
      /A saves 280/,
      /of its 341 nodes/,
      /Step 2 of/,
    ])
      assert.match(notes, part);
    await assertInside(picture, ".remark", ".paper");
  }
});

pageTest("space plays, whatever has the focus", async (open) => {
  const page = await open(queens(8));
  await page.select("#speed", "1");
  for (const control of ["#solution", "#play", "#speed", "#scrub"]) {
    for (const name of ["Pause", "Play"]) {
      await page.focus(control);
      await press(page, " ");
      assert.equal(await text(page, "#play-name"), name, control);
    }
  }
  assert.doesNotMatch(await text(page, "#node"), /Solution/);
});

pageTest("a refused file leaves the step and the view as they were", async (open) => {
  const page = await open(queens(4));
  await press(page, "i", "ArrowRight", "ArrowRight");
  const sound = JSON.parse(fs.readFileSync(trace("unpruned.json", "unpruned", "4"), "utf8"));
  const files = ["", "null", "{}", JSON.stringify({ ...sound, tree: [...sound.tree].reverse() })];
  for (const [at, content] of files.entries()) {
    const file = path.join(workspace, `refused-${at}.json`);
    fs.writeFileSync(file, content);
    await compareWith(page, file);
    await waitForText(page, "#notices", `refused-${at}.json is not the trace of a search`);
    assert.equal(await text(page, "#position"), "Step 3 of 61");
    assert.equal(await count(page, "#icicle:not([hidden])"), 1);
  }
});
