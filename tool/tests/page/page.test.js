import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { assertNoOverlap, count, exported, open, press, texts, trace } from "./support.js";

/** @import { Page } from "playwright-core" */

const four = trace("four.html", "classic_queens", "4");
const eight = trace("eight.html", "classic_queens", "8");

/** The labels on the call stack, after the root's. @param {Page} page */
const choices = async (page) => (await texts(page, "#stack code")).slice(1).join(" ");

test("4-Queens opens as the whole textbook picture", async (t) => {
  const page = await open(t, four);
  assert.deepEqual(await texts(page, "#totals dd"), ["61", "17", "44", "2"]);
  assert.deepEqual(await texts(page, "#depths td:nth-child(2)"), [
    "1",
    "4",
    "16",
    "24",
    "16",
    "61",
  ]);
  assert.equal(await count(page, "#tree [data-node]"), 61);
  assert.equal(await count(page, "#tree .pruned .cross"), 44);
  assert.equal(await count(page, "#tree .solution path.shape"), 2);
  await assertNoOverlap(page);
});

test("keys, buttons, the slider and clicks all move through the search", async (t) => {
  const page = await open(t, four);
  await press(page, "ArrowLeft", "ArrowRight", "ArrowRight", "ArrowRight");
  assert.equal(await choices(page), "0 1");
  await page.click("#step");
  assert.equal(await choices(page), "0 2");
  await press(page, "ArrowDown");
  assert.equal(await choices(page), "0 3");
  await page.click("#back");
  await press(page, "ArrowLeft");
  assert.equal(await choices(page), "0 2 2");
  await press(page, "ArrowUp");
  assert.equal(await choices(page), "0 2");
  await page.fill("#scrub", "60");
  assert.equal(await choices(page), "3 3");
  await page.click('[data-node="1"] text');
  assert.equal(await choices(page), "0");
});

test("play runs to the end, and stops there", async (t) => {
  const page = await open(t, four);
  await page.selectOption("#speed", "500");
  await press(page, "p");
  await page.getByText("Step 61 of 61").waitFor();
  assert.deepEqual(await texts(page, "#play-name"), ["Play"]);
});

test("the board shows the refused square and its attacker", async (t) => {
  const page = await open(t, four);
  await page.fill("#scrub", "3");
  assert.deepEqual(await texts(page, "#state .note"), ["Row 1, column 1 is attacked from (0, 0)."]);
  // A queen in a corner attacks nine squares, of which one is the refused one.
  assert.equal(await count(page, "#state .attacked"), 8);
});

test("next solution goes round the solutions, and opens the folds on its way", async (t) => {
  const page = await open(t, eight);
  await press(page, "n");
  assert.equal(await choices(page), "0 4 7 5 2 6 1 3");
  assert.equal(await count(page, "#state .queen"), 8);
  assert.equal(await count(page, "#tree .solution.current"), 1);
  await assertNoOverlap(page);
  await press(page, "b");
  assert.equal(await choices(page), "7 3 0 2 5 1 6 4");
  await page.click("#solution");
  assert.match(await page.innerText("#node"), /Solution 1 of 92/);
});

test("a folded subtree shows its size, and opens again", async (t) => {
  const page = await open(t, four);
  await press(page, "ArrowRight", "f");
  assert.deepEqual(await texts(page, "#tree .size"), ["16"]);
  assert.equal(await count(page, "#tree [data-node]"), 61 - 16);
  await press(page, "f", "Home");
  assert.equal(await count(page, "#tree [data-node]"), 61);
  await page.selectOption("#folding", "failed");
  assert.deepEqual(await texts(page, "#tree .size"), ["16", "16"]);
});

test("the icicle gives each subtree its share, and selects on a click", async (t) => {
  const page = await open(t, four);
  await press(page, "i");
  const label = await page.getByText("◇ 2 (13)").boundingBox();
  assert(label);
  await page.mouse.click(label.x, label.y);
  assert.equal(await choices(page), "2");
});

test("a comparison shows what pruning saved, embedded or opened", async (t) => {
  const embedded = await open(t, trace("both.html", "classic_queens --compare unpruned", "4"));
  const opened = await open(t, four);
  await opened.setInputFiles("#chooser", {
    name: "a.json",
    mimeType: "",
    buffer: Buffer.from("{}"),
  });
  await opened.getByText("a.json is not the trace of a search").waitFor();
  const [chooser] = await Promise.all([
    opened.waitForEvent("filechooser"),
    opened.click("#compare"),
  ]);
  await chooser.setFiles(trace("unpruned.json", "unpruned", "4"));
  for (const page of [embedded, opened]) {
    // The whole tree has 4^depth nodes at each depth, 341 in all.
    assert.match(await page.innerText("#comparison"), /280 nodes fewer/);
    assert.deepEqual(await texts(page, "#comparison td:last-child"), [
      "0",
      "0",
      "0",
      "40",
      "240",
      "280",
    ]);
    await page.fill("#scrub", "2");
    assert.match(await page.innerText("#node"), /saved 20 of them/);
    assert.equal(await count(page, "#tree .saved"), 4);
    await page.click("#swap");
    assert.equal(await page.innerText("#problem"), "classic_queens");
  }
});

test("the export stands alone, and is the README's picture", async (t) => {
  const file = await exported(await open(t, four));
  const picture = await open(t, file);
  assert.equal(await count(picture, "[data-node]"), 61);
  const fill = await picture.$eval(".solution .shape", (shape) => getComputedStyle(shape).fill);
  assert.equal(fill, "rgb(205, 238, 217)");
  const published = new URL("../../../docs/queens-4.svg", import.meta.url);
  if (process.env.UPDATE_PICTURE) fs.copyFileSync(file, published);
  assert(
    fs.readFileSync(published).equals(fs.readFileSync(file)),
    "run UPDATE_PICTURE=1 make check-page",
  );
});

test("labels, states and messages stay text, in the page and its export", async (t) => {
  const labels = [
    "</script><b>x</b>",
    "<!--<script>",
    `"'&amp;]]>`,
    "{script} $& `",
    "퀸을 놓는다",
  ];
  const page = await open(t, trace("echo.html", "echo", [...labels, "a\x01b"].join("\n"), 1));
  assert.match(await page.innerText("#notices"), /panicked.*<\/script><b>x<\/b>/s);
  for (const label of labels) {
    await press(page, "ArrowRight");
    assert.equal(await choices(page), label);
    assert.deepEqual(await texts(page, "#state pre"), [label]);
  }
  await assertNoOverlap(page);
  const picture = await open(t, await exported(page));
  assert.deepEqual((await texts(picture, "[data-node] text")).slice(1, -1), labels);
  assert.equal(await count(picture, "script, b, parsererror"), 0);
});

test("a capped drawing says so, and keeps the exact counts", async (t) => {
  const page = await open(t, trace("capped.html", "classic_queens --max-nodes 50", "8"));
  assert.match(await page.innerText("#notices"), /50 of its 15,721 nodes/);
  assert.deepEqual(await texts(page, "#totals dd"), ["15,721", "2,057", "13,664", "92"]);
});

test("a search that ran out of time shows its estimate", async (t) => {
  const page = await open(
    t,
    trace("long.html", "classic_queens --timeout 0.3 --max-nodes 500", "20", 1),
  );
  assert.match(await page.innerText("#notices"), /ran out of time/);
  const [about, low, high] = (await texts(page, "#estimate tr:nth-child(2) td"))
    .slice(1)
    .map((cell) => Number(cell.replaceAll(",", "")));
  assert(1e12 < low && low <= about && about <= high);
});

test("a Sudoku shows its boxes and the cell just filled", async (t) => {
  const digit = (/** @type {number} */ at) =>
    ((Math.floor(at / 9) * 3 + Math.floor(at / 27) + at) % 9) + 1;
  const cells = Array.from({ length: 81 }, (_, at) => (at % 20 === 0 ? 0 : digit(at)));
  const page = await open(t, trace("sudoku.html", "boj_2580", cells.join(" ")));
  assert.equal(await count(page, "#state .cell"), 76);
  await press(page, "n");
  assert.equal(
    (await texts(page, "#state .cell")).join(""),
    cells.map((_, at) => digit(at)).join(""),
  );
  assert.equal(await count(page, "#state .frame"), 9);
  assert.equal(await count(page, "#state .changed"), 1);
});

test("calls show their results and repeated arguments", async (t) => {
  const page = await open(t, trace("calls.html", "recursion --fn fibonacci", "6"));
  assert.deepEqual(await texts(page, "#totals dd"), ["25"]);
  assert.match(await page.innerText("#node"), /6.* → 8/);
  assert.equal((await texts(page, "#repeats td:last-child"))[0], "8");
  await assertNoOverlap(page);
});

test("of a chain 100,000 deep, only what is in view is drawn", async (t) => {
  const page = await open(t, trace("chain.html", "recursion --fn chain", "100000"));
  await press(page, "End");
  assert.match(await page.innerText("#node"), /depth 99,999/);
  assert.equal(await count(page, "#tree .current"), 1);
  assert((await count(page, "#tree [data-node]")) < 30);
  await press(page, "i");
  assert((await count(page, "#icicle text")) < 100);
});

test("the four orders of a tree step together", async (t) => {
  const page = await open(
    t,
    trace("orders.html", "classic_traversals", "6  2 3  4 5  0 6  0 0  0 0  0 0"),
  );
  await press(page, "ArrowRight", "ArrowRight");
  assert.deepEqual(await texts(page, ".sequence"), ["1 2 4", "4 2 5", "4 5 2", "1 2 3"]);
  assert.equal(await count(page, "#walks .promising"), 8);
  assert.equal(await count(await open(t, await exported(page)), ".rank"), 12);

  for (const [width, rows] of [
    [1200, 1],
    [900, 1],
    [800, 2],
    [390, 4],
  ]) {
    await page.setViewportSize({ width, height: 800 });
    const tops = await page.$$eval("#walks section", (all) =>
      all.map((one) => one.getBoundingClientRect().top),
    );
    assert.equal(new Set(tops).size, rows, `rows of orders at ${width} px`);
  }
});

test("on a phone the controls do not cover the tree", async (t) => {
  const page = await open(t, eight);
  await page.setViewportSize({ width: 390, height: 800 });
  const [tree, footer] = [
    await page.locator("#tree").boundingBox(),
    await page.locator("footer").boundingBox(),
  ];
  assert(tree && footer && tree.y + tree.height <= footer.y);
});

test("the bitmask search shows its newest queen above the row that it attacks", async (t) => {
  const page = await open(t, trace("masks.html", "boj_9663", "4"));
  await page.keyboard.press("ArrowRight");
  assert.deepEqual(await texts(page, "#state .cell"), ["Q", "c", "r"]);
});
