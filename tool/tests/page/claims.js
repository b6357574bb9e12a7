// The page claims only what the traces show.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import {
  assertInside,
  boxes,
  compareWith,
  count,
  pageTest,
  press,
  scrub,
  text,
  texts,
  trace,
  workspace,
} from "./support.js";

/** @import { Page } from "puppeteer-core" */

/**
 * The pages that compare a run with a saved trace: by `--compare`, and by opening the file.
 * @param {import("./support.js").Open} open
 * @param {string} saved
 * @param {string} command
 * @param {string} input
 */
async function* comparisons(open, saved, command, input, status = 0) {
  const name = `against-${path.basename(saved, ".json")}`;
  yield await open(
    trace(`${name}.html`, `${command} --compare ${path.basename(saved)}`, input, status),
  );
  const page = await open(trace(`${name}-alone.html`, command, input, status));
  await compareWith(page, saved);
  await page.waitForSelector("#comparison");
  yield page;
}

/** @type {(page: Page, reason: string) => Promise<void>} */
async function assertNoVerdict(page, reason) {
  assert.equal(await text(page, "#verdict"), `No verdict: ${reason}.`);
  assert.equal(await count(page, "#comparison th"), 3);
  assert.equal(await count(page, ".saved, .saving"), 0);
  assert.doesNotMatch(await text(page, "main"), /save[sd]/);
}

pageTest("a comparison shows what pruning saved, and its runs keep their names", async (open) => {
  const saved = trace("unpruned.json", "unpruned", "4");
  for await (const page of comparisons(open, saved, "classic_queens", "4")) {
    await scrub(page, 2);
    assert.match(await text(page, "#node"), /A saved 20 of them/);
    assert.equal(await count(page, "#tree .saved"), 4);
    for (const heading of ["Bunpruned", "Aclassic_queens"]) {
      assert.equal(await text(page, "h1"), heading);
      assert.deepEqual(await texts(page, "#comparison p"), [
        "A: classic_queens on standard input",
        "B: unpruned on standard input",
        "A saves 280 nodes: 82.1% of B's. Both find 2 solutions.",
      ]);
      // The whole tree has 4^depth nodes at each depth, 341 in all.
      assert.equal((await texts(page, "#comparison td:last-child")).join(), "0,0,0,40,240,280");
      await page.click("#swap");
    }
  }
});

pageTest("a capped drawing has the exact saving", async (open) => {
  const saved = trace("capped.json", "unpruned --max-nodes 30", "5");
  for await (const page of comparisons(open, saved, "classic_queens --max-nodes 30", "5")) {
    // Of the 3,906 nodes of the whole tree, backtracking checks 221.
    assert.match(await text(page, "#node"), /A saved 3,685 of them/);
  }
});

pageTest("two inputs get their own names and counts, and no verdict", async (open) => {
  const saved = trace("five.json", "classic_queens", "5");
  for await (const page of comparisons(open, saved, "classic_queens", "4")) {
    await assertNoVerdict(page, "the inputs differ");
    const [a, b] = await texts(page, "#comparison .run");
    assert.notEqual(a.slice(3), b.slice(3));
    assert.deepEqual(await texts(page, "#comparison tr:last-child td"), ["all", "61", "221"]);
  }
});

pageTest("runs that timed out get no verdict", async (open) => {
  const command = "classic_queens --timeout 0.3 --max-nodes 500";
  const saved = trace("long.json", command, "20", 1);
  for await (const page of comparisons(open, saved, command, "20", 1))
    await assertNoVerdict(page, "neither run finished, so the counts only tell how far each got");
});

pageTest("unrelated problems get no verdict", async (open) => {
  const saved = trace("unrelated.json", "scenes", "4");
  for await (const page of comparisons(open, saved, "classic_queens", "4"))
    await assertNoVerdict(
      page,
      "these are different problems, and neither their outputs nor their solutions agree",
    );
});

pageTest("a trace of the first release still compares", async (open) => {
  const now = JSON.parse(fs.readFileSync(trace("unpruned.json", "unpruned", "4"), "utf8"));
  const saved = path.join(workspace, "first.json");
  fs.writeFileSync(
    saved,
    JSON.stringify({ ...now, input_digest: undefined, output_digest: undefined }),
  );
  for await (const page of comparisons(open, saved, "classic_queens", "4"))
    assert.match(
      await text(page, "#verdict"),
      /^A saves 280 nodes.*only if both had the same input/,
    );
});

pageTest("the icicle keeps its counted area when a deep node is selected", async (open) => {
  const page = await open(
    trace("paths.html", "cses_1625 --max-nodes 2000 --timeout 60", "?".repeat(48)),
  );
  await press(page, "i", "n");
  assert.notEqual((await texts(page, "#icicle .small"))[0], "0");
  const [[icicle], [area]] = [
    await boxes(page, "#icicle"),
    await boxes(page, "#icicle .unknown.thin"),
  ];
  assert(area.width > 0.8 * icicle.width && area.height > 0.9 * icicle.height);
});

pageTest("each of two mazes has its own walls", async (open) => {
  const page = await open(trace("mazes.html", "scenes", "mazes"));
  for (const [walk, cells] of [8, 7].entries()) {
    await page.select("#walk", `${walk}`);
    assert.equal(await count(page, "#walks .shape"), cells);
  }
});

pageTest("a graph by closure is not called too large", async (open) => {
  const page = await open(trace("by-closure.html", "scenes", "closure"));
  assert.match(await text(page, "#notices"), /A closure gives this graph's edges/);
  assert.doesNotMatch(await text(page, "#notices"), /too large/);
});

pageTest("a panic before the first mark says so, whole, and leaves no controls", async (open) => {
  const page = await open(trace("early.html", "scenes", "none", 1));
  assert.match(
    await text(page, "#notices"),
    /Nothing was traced before that.*left: "none".*right: "closure"/s,
  );
  const controls = await boxes(page, "button, select, input");
  assert.deepEqual(
    controls.filter(({ width }) => width > 0),
    [],
  );
  await assertInside(page, "#nothing", "#stage");
});
