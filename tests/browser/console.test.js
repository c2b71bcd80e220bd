// The whole console as one page.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { pathToFileURL } from "node:url";
import {
  PROJECT,
  device,
  downloaded,
  exported,
  folder,
  lowres,
  open,
  press,
  says,
  started,
  until,
  wants,
} from "./support.js";

/** The listings in the storage, in order. */
async function listings(page) {
  const items = await page.evaluate(() => Object.entries(localStorage));
  const programs = items.filter(([key]) => /\/(slots|library)\/.*\.bas$/.test(key));
  return programs.map(([, value]) => value.replace(/^\d+:t/, "").trim()).sort();
}

async function startWriting(page) {
  await press(page, "F3", "Enter");
  await wants(page, "text");
  await press(page, "Control+a");
}

test("a game is written, outlasts a reload, and goes out in three forms", async (t) => {
  const context = await device(t);
  const page = await open(context, exported("--console"));
  await startWriting(page);
  await page.keyboard.type('PRINT "MINE "+42');
  await page.reload();
  await started(page);
  assert.deepEqual(await listings(page), ['PRINT "MINE "+42']);

  const game = await downloaded(page, () => press(page, "Control+e", "Enter"));
  const picture = await downloaded(page, () => press(page, "Control+e", "ArrowDown", "Enter"));
  const listing = await downloaded(page, () => press(page, "Control+e", "End", "Enter"));
  assert.deepEqual([game, picture, listing].map(path.extname), [".html", ".png", ".bas"]);
  for (const file of [picture, listing])
    assert.equal(lowres("run", file, "--headless"), "MINE 42\n");
  await says(await open(context, pathToFileURL(game).href), "MINE 42");
  assert.ok(fs.statSync(game).size <= 650_000, "it has the small player");
});

test("files come in by the picker and by a drop", async (t) => {
  const page = await open(await device(t), exported("--console"));
  // The listener takes a moment to reach the browser, and a key could overtake it.
  const picker = page.waitForEvent("filechooser");
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await press(page, "Control+o");
  await (await picker).setFiles(path.join(PROJECT, "tests/fixtures/cartridge-v1.png"));
  await until(async () => (await listings(page)).length === 1);
  assert.match((await listings(page))[0], /HELLO/);

  const file = path.join(folder, "dropped.txt");
  fs.writeFileSync(file, 'PRINT "DROPPED"');
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files: [file], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await browser.send("Input.dispatchDragEvent", { type, x: 200, y: 200, data });
  await until(async () => (await listings(page)).includes('PRINT "DROPPED"'));
});

test("two tabs that start a game at once keep both", async (t) => {
  const context = await device(t);
  const tabs = [
    await open(context, exported("--console")),
    await open(context, exported("--console")),
  ];
  for (const tab of tabs) await startWriting(tab);
  for (const [index, tab] of tabs.entries()) {
    await tab.keyboard.type(`CLS ${index}`);
    await press(tab, "Escape");
    await until(async () => (await listings(tabs[1])).includes(`CLS ${index}`));
  }
  assert.deepEqual(await listings(tabs[1]), ["CLS 0", "CLS 1"]);
});

test("two tabs that change one game keep both versions", async (t) => {
  const context = await device(t);
  const first = await open(context, exported("--console"));
  await startWriting(first);
  await first.keyboard.type("REM OLD");
  await press(first, "Escape");
  await until(async () => (await listings(first)).includes("REM OLD"));
  const tabs = [first, await open(context, exported("--console"))];
  for (const tab of tabs) {
    await press(tab, "F2");
    await wants(tab, "text");
  }
  for (const [index, tab] of tabs.entries()) {
    await press(tab, "Control+a");
    await tab.keyboard.type(`REM NEW ${index}`);
    await press(tab, "Escape");
    await until(async () => (await listings(tabs[1])).join().includes(`REM NEW ${index}`));
  }
  // If the second tab had loaded the first one's text by then, that is an earlier version now.
  const values = await tabs[1].evaluate(() => Object.values(localStorage));
  assert.ok(values.some((value) => /:tREM NEW 0\s*$/.test(value)));
});

test("the debugger goes back, and the game is played on from there", async (t) => {
  const page = await open(await device(t), exported("--console"));
  await startWriting(page);
  await page.keyboard.type('INPUT A\nPRINT "GOT "+A\nWAIT 999');
  await press(page, "F5");
  await wants(page, "keyboard");
  await press(page, "1", "Enter");
  await says(page, "GOT 1");
  await press(page, "F6", "Home", "F5");
  await wants(page, "keyboard");
  await press(page, "2", "Enter");
  await says(page, "GOT 2");
});

test("it asks for lasting storage, and says if there is none", async (t) => {
  for (const isGranted of [true, false]) {
    const context = await device(t);
    await context.addInitScript((answer) => {
      const persist = async () => ((window.hasAsked = true), answer);
      Object.defineProperty(navigator, "storage", { value: { persist } });
    }, isGranted);
    const page = await open(context, exported("--console"));
    await startWriting(page);
    await press(page, "a", "Escape");
    await until(() => page.evaluate(() => window.hasAsked));
    assert.equal(await page.getByText("may erase your programs").isVisible(), !isGranted);
  }
});

test("a tablet has a row of the symbols and keys that its keyboard hides", async (t) => {
  const tablet = { isMobile: true, hasTouch: true, viewport: { width: 820, height: 700 } };
  const page = await open(await device(t, tablet), exported("--console"));
  await startWriting(page);
  const row = page.getByRole("group", { name: "Symbols and keys" });
  const tap = async (...names) => {
    for (const name of names) await row.getByRole("button", { name, exact: true }).tap();
  };
  assert.equal(await row.isVisible(), false);
  await page.getByRole("button", { name: "Keyboard" }).tap();
  await page.keyboard.type("PRI");
  await tap("Tab");
  await page.keyboard.type(" ");
  await tap('"', '"', "Cursor left", "<", "$", "=", ">", "Cursor right", ";");
  await until(async () => (await listings(page)).includes('PRINT "<$=>";'));
  await tap("Undo");
  await until(async () => (await listings(page)).includes('PRINT "<$=>"'));
  await tap("Run");
  await says(page, "<$=>");
});

test("the debugger's run is downloaded as a playtest that passes", async (t) => {
  const page = await open(await device(t), exported("--console"));
  await startWriting(page);
  await page.keyboard.type('INPUT A$\nPRINT "HI "+A$\nWAIT 1000');
  await press(page, "F5");
  await wants(page, "keyboard");
  await page.keyboard.type("YOU\n");
  await says(page, "HI YOU");
  await press(page, "F6");
  const playtest = await downloaded(page, () => press(page, "r"));
  assert.match(fs.readFileSync(playtest, "utf8"), /HI YOU/);
  assert.match(lowres("test", playtest), /1 passed/);
});

test("the right button erases, also in a drag that ends off the page", async (t) => {
  const page = await open(await device(t), exported("--console"));
  await startWriting(page);
  await press(page, "Delete", "F3", "Insert", "Enter");
  const isBlank = async () => /^DATA 0(,0){15}$/m.test((await listings(page)).join());
  const drag = async (button) => {
    await page.mouse.move(300, 300);
    await page.mouse.down({ button });
    await page.mouse.move(-20, 300, { steps: 8 });
    await page.mouse.up({ button });
  };
  await until(isBlank);
  await drag("left");
  await until(async () => !(await isBlank()));
  await drag("right");
  await until(isBlank);
  const menu = { bubbles: true, cancelable: true };
  const opensMenu = (stage, menu) => stage.dispatchEvent(new MouseEvent("contextmenu", menu));
  assert.equal(await page.locator("#stage").evaluate(opensMenu, menu), false);
});
