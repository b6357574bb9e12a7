// Stepping through a marked search or a walk.

import assert from "node:assert/strict";
import fs from "node:fs";
import {
  assertNoOverlap,
  boxes,
  choices,
  count,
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

pageTest("4-Queens opens as the whole textbook picture", async (open) => {
  const page = await open(queens(4));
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

pageTest("keys, buttons, the slider and clicks all move through the search", async (open) => {
  const page = await open(queens(4));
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
  await scrub(page, 60);
  assert.equal(await choices(page), "3 3");
  await page.click('[data-node="1"] text');
  assert.equal(await choices(page), "0");
});

pageTest("play runs to the end, and stops there", async (open) => {
  const page = await open(queens(4));
  await page.select("#speed", "500");
  await press(page, "p");
  await waitForText(page, "#position", "Step 61 of 61");
  assert.deepEqual(await texts(page, "#play-name"), ["Play"]);
});

pageTest("the board shows the refused square and its attacker", async (open) => {
  const page = await open(queens(4));
  await scrub(page, 3);
  assert.deepEqual(await texts(page, "#state .note"), ["Row 1, column 1 is attacked from (0, 0)."]);
  // A queen in a corner attacks nine squares, of which one is the refused one.
  assert.equal(await count(page, "#state .attacked"), 8);
});

pageTest("next solution goes round the solutions, and opens the folds on its way", async (open) => {
  const page = await open(queens(8));
  await press(page, "n");
  assert.equal(await choices(page), "0 4 7 5 2 6 1 3");
  assert.equal(await count(page, "#state .queen"), 8);
  assert.equal(await count(page, "#tree .solution.current"), 1);
  await assertNoOverlap(page);
  await press(page, "b");
  assert.equal(await choices(page), "7 3 0 2 5 1 6 4");
  await page.click("#solution");
  assert.match(await text(page, "#node"), /Solution 1 of 92/);
});

pageTest("a folded subtree shows its size, and opens again", async (open) => {
  const page = await open(queens(4));
  await press(page, "ArrowRight", "f");
  assert.deepEqual(await texts(page, "#tree .size"), ["16"]);
  assert.equal(await count(page, "#tree [data-node]"), 61 - 16);
  await press(page, "f", "Home");
  assert.equal(await count(page, "#tree [data-node]"), 61);
  await page.select("#folding", "failed");
  assert.deepEqual(await texts(page, "#tree .size"), ["16", "16"]);
});

pageTest("the icicle gives each subtree its share, and selects on a click", async (open) => {
  const page = await open(queens(4));
  await press(page, "i");
  const at = (await texts(page, "#icicle text")).indexOf("◇ 2 (13)");
  const label = (await boxes(page, "#icicle text"))[at];
  assert(label);
  await page.mouse.click(label.x, label.y);
  assert.equal(await choices(page), "2");
});

pageTest("the export stands alone, and is the README's picture", async (open) => {
  const file = await exported(await open(queens(4)));
  const picture = await open(file);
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

pageTest("labels, states and messages stay text, in the page and its export", async (open) => {
  const labels = [
    "</script><b>x</b>",
    "<!--<script>",
    `"'&amp;]]>`,
    "{script} $& `",
    "퀸을 놓는다",
  ];
  const page = await open(trace("echo.html", "echo", [...labels, "a\x01b"].join("\n"), 1));
  assert.match(await text(page, "#notices"), /panicked.*<\/script><b>x<\/b>/s);
  for (const label of labels) {
    await press(page, "ArrowRight");
    assert.equal(await choices(page), label);
    assert.deepEqual(await texts(page, "#state pre"), [label]);
  }
  await assertNoOverlap(page);
  const picture = await open(await exported(page));
  assert.deepEqual((await texts(picture, "[data-node] text")).slice(1, -1), labels);
  assert.equal(await count(picture, "script, b, parsererror"), 0);
});

pageTest("a capped drawing says so, and keeps the exact counts", async (open) => {
  const page = await open(trace("capped.html", "classic_queens --max-nodes 50", "8"));
  assert.match(await text(page, "#notices"), /50 of its 15,721 nodes/);
  assert.deepEqual(await texts(page, "#totals dd"), ["15,721", "2,057", "13,664", "92"]);
});

pageTest("a search that ran out of time shows its estimate", async (open) => {
  const page = await open(
    trace("long.html", "classic_queens --timeout 0.3 --max-nodes 500", "20", 1),
  );
  assert.match(await text(page, "#notices"), /ran out of time/);
  const [about, low, high] = (await texts(page, "#estimate tr:nth-child(2) td"))
    .slice(1)
    .map((cell) => Number(cell.replaceAll(",", "")));
  assert(1e12 < low && low <= about && about <= high);
});

pageTest("a Sudoku shows its boxes and the cell just filled", async (open) => {
  const digit = (/** @type {number} */ at) =>
    ((Math.floor(at / 9) * 3 + Math.floor(at / 27) + at) % 9) + 1;
  const cells = Array.from({ length: 81 }, (_, at) => (at % 20 === 0 ? 0 : digit(at)));
  const page = await open(trace("sudoku.html", "boj_2580", cells.join(" ")));
  assert.equal(await count(page, "#state .cell"), 76);
  await press(page, "n");
  assert.equal(
    (await texts(page, "#state .cell")).join(""),
    cells.map((_, at) => digit(at)).join(""),
  );
  assert.equal(await count(page, "#state .frame"), 9);
  assert.equal(await count(page, "#state .changed"), 1);
});

pageTest("calls show their results and repeated arguments", async (open) => {
  const page = await open(trace("calls.html", "recursion --fn fibonacci", "6"));
  assert.deepEqual(await texts(page, "#totals dd"), ["25"]);
  assert.match(await text(page, "#node"), /6.* → 8/);
  assert.equal((await texts(page, "#calls td:last-child"))[0], "8");
  await assertNoOverlap(page);
});

pageTest("of a chain 100,000 deep, only what is in view is drawn", async (open) => {
  const page = await open(trace("chain.html", "recursion --fn chain", "100000"));
  await press(page, "End");
  assert.match(await text(page, "#node"), /depth 99,999/);
  assert.equal(await count(page, "#tree .current"), 1);
  assert((await count(page, "#tree [data-node]")) < 30);
  await press(page, "i");
  assert((await count(page, "#icicle text")) < 100);
});

pageTest("the four orders of a tree step together", async (open) => {
  const page = await open(
    trace("orders.html", "classic_traversals", "6  2 3  4 5  0 6  0 0  0 0  0 0"),
  );
  await press(page, "ArrowRight", "ArrowRight");
  assert.deepEqual(await texts(page, ".sequence"), ["1 2 4", "4 2 5", "4 5 2", "1 2 3"]);
  assert.equal(await count(page, "#walks .promising"), 8);
  assert.equal(await count(await open(await exported(page)), ".rank"), 12);
});

pageTest("on a phone the controls do not cover the tree", async (open) => {
  const page = await open(queens(8), PHONE);
  const [tree, footer] = await boxes(page, "#tree, footer");
  assert(tree.bottom <= footer.top);
});

pageTest("the bitmask search shows a whole board, with every queen placed", async (open) => {
  const page = await open(trace("masks.html", "boj_9663", "4"));
  await press(page, "n");
  assert.equal(await count(page, "#state rect.square"), 16);
  assert.equal(await count(page, "#state .queen"), 4);
});

pageTest("vertices have the problem's own names", async (open) => {
  // The short way goes through the library's walks, whose vertices are numbers.
  fs.copyFileSync(`${workspace}/testcases/boj_1991/short.rs`, `${workspace}/problems/boj_1991.rs`);
  const page = await open(trace("names.html", "boj_1991", "3  A B C  B . .  C . ."));
  await press(page, "End");
  assert.deepEqual(await texts(page, ".sequence"), ["A B C", "B A C", "B C A"]);
  assert.deepEqual(await texts(page, "#walks section:first-child svg text:not(.rank)"), [
    "B",
    "A",
    "C",
  ]);
  assert.equal(await text(page, "#notices"), "");
});
