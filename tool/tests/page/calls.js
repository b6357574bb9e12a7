// Solutions with no marks: their calls, and the state that each works on.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import {
  assertNoOverlap,
  count,
  pageTest,
  plant,
  press,
  scrub,
  text,
  texts,
  trace,
  workspace,
} from "./support.js";

/** @import { Page } from "puppeteer-core" */

/** The cells of a value as it was called, or as it returned. @type {(page: Page, name: string, group?: string) => Promise<string>} */
const value = async (page, name, group = "called") =>
  (await texts(page, `#${group} [data-name="${name}"] :is(.cell, code:not(.name))`)).join("");

/** The positions of a grid's outlined cells, row by row. @type {(page: Page, selector: string) => Promise<number[]>} */
const outlined = (page, selector) =>
  page.$$eval(`${selector} .square`, (squares) =>
    squares.flatMap((square, at) => (square.classList.contains("changed") ? [at] : [])),
  );

const MAZE = "3 ... .#. ...";

pageTest("a closure shows its arguments and what it captures", async (open) => {
  const page = await open(trace("closure.html", "closure", "3 3  1 2 3"));
  assert.deepEqual(await texts(page, "#totals dd"), ["15"]);
  assert.match(await text(page, "#calls"), /Traced: subsets\. The solution has no marks/);
  await scrub(page, 2);
  assert.deepEqual([await value(page, "chosen"), await value(page, "numbers")], ["12", "123"]);
  assert.deepEqual(await texts(page, '#called [data-name="chosen"] .changed'), ["2"]);
  assert.equal(await text(page, "#notices"), "");
});

pageTest("a method shows the board and the flags of its struct", async (open) => {
  const page = await open(trace("method.html", "method", "4"));
  assert.deepEqual(await texts(page, "#totals dd"), ["17"]);
  await scrub(page, 2);
  assert.equal(await value(page, "self.board"), "Q.....Q.........");
  assert.deepEqual(await outlined(page, "#called"), [6]);
  assert.equal(await value(page, "self.columns"), "1010");
  assert.deepEqual(await texts(page, "#called .key li"), ["changed since the parent", "true"]);
  assert.equal(await text(page, "#notices"), "");
});

pageTest("a grid of bytes, passed by reference, shows as characters", async (open) => {
  const page = await open(trace("maze.html", "maze", MAZE));
  assert.deepEqual(await texts(page, "#totals dd"), ["9"]);
  await scrub(page, 2);
  assert.equal(await text(page, "#tree .current text"), "(row=2, column=0, …) → 1");
  assert.equal(await value(page, "maze"), "*..*#....");
  assert.deepEqual(await outlined(page, "#called"), [3]);
  assert.equal(await text(page, "#notices"), "");
});

pageTest("two functions that call each other keep their names", async (open) => {
  const page = await open(trace("mutual.html", "mutual", "4"));
  assert.match(await text(page, "#calls"), /Traced: first_wins, second_loses/);
  assert.match(await text(page, '[data-node="1"] text'), /^second_loses\(.*3\)/);
  assert.match(await text(page, '[data-node="2"] text'), /^first_wins\(.*2\)/);
  await scrub(page, 1);
  assert.equal(await value(page, "left"), "3");
  await assertNoOverlap(page);
});

pageTest("a memo table shows what a call found, and what it added", async (open) => {
  const page = await open(trace("memo.html", "memo", "5"));
  assert.deepEqual(await texts(page, "#totals dd"), ["9"]);
  const added = await texts(page, '#returned [data-name="memo"] .changed');
  assert.deepEqual(
    added.map((cell) => cell.replace(/\D/g, "")),
    ["2", "3", "5", "8"],
  );
  await press(page, "End");
  assert.equal((await value(page, "memo")).replace(/\D/g, ""), "235");
  assert.equal(await text(page, "#notices"), "");
});

plant("forgetful_queens", "method", "self.board[row][column] = '.';", "");
plant("forgetful_maze", "maze", "return 1;", "maze[row][column] = b'*'; return 1;");

pageTest("a missed undo is pointed out, with the cells that were left", async (open) => {
  for (const [id, input, name] of [
    ["forgetful_queens", "4", "self.board"],
    ["forgetful_maze", MAZE, "maze"],
  ]) {
    const page = await open(trace(`${id}.html`, id, input));
    assert((await text(page, "#notices")).includes(name), id);
    await page.click("#notices button");
    assert.equal(await count(page, "#tree .current .unrestored"), 1);
    assert.match(await text(page, "#legend"), /may have missed an undo/);
    assert((await outlined(page, `#returned [data-name="${name}"]`)).length > 0);
  }
});

pageTest("the call that panicked is marked", async (open) => {
  // The second row is too short, which only the call for its first cell finds.
  const page = await open(trace("ragged.html", "maze", "2 .. .", 1));
  await page.click("#notices button");
  assert.match(await text(page, "#node"), /depth 1.*row=1.*It panicked here/);
  assert.equal(await count(page, "#tree .current .panicked"), 1);
  await press(page, "i");
  assert.equal(await count(page, "#icicle .panicked"), 1);
});

pageTest("the page says all that the text says of the calls", async (open) => {
  const source = fs.readFileSync(trace("calls.html", "recursion --fn fibonacci", "6"), "utf8");
  const said = '"left_out":[],"repeated":18,"uncompared":0,"repeats_exact":true';
  assert(source.includes(said));
  const file = path.join(workspace, "inexact.html");
  // Only a run of 400,000 different calls forgets some.
  const inexact = '"left_out":["m=8"],"repeated":18,"uncompared":3,"repeats_exact":false';
  fs.writeFileSync(file, source.replace(said, inexact));
  const summary = await text(await open(file), "#calls");
  assert.match(summary, /Left out of every label: m=8/);
  assert.match(summary, /At least 18 of 25 calls repeat earlier arguments/);
  assert.match(summary, /3 of 25 calls were not checked for repeats/);
});
