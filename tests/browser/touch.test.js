// A game's page on a phone, with no keys.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import {
  PAD_READER,
  PROJECT,
  SIDEWAYS,
  UPRIGHT,
  device,
  exported,
  exportedListing,
  open,
  says,
  shows,
  transcript,
  until,
  wants,
} from "./support.js";

/** The middle of a button, which must be wholly in sight and large enough for a finger. */
async function middleOf(page, name) {
  const { x, y, width, height } = await page
    .getByRole("button", { name, exact: true })
    .boundingBox();
  const screen = page.viewportSize();
  assert.ok(x >= 0 && y >= 0 && x + width <= screen.width && y + height <= screen.height, name);
  assert.ok(width >= 44 && height >= 44, name);
  return { x: x + width / 2, y: y + height / 2 };
}

async function tap(page, name) {
  const { x, y } = await middleOf(page, name);
  await page.touchscreen.tap(x, y);
}

for (const [way, phone] of Object.entries({ upright: UPRIGHT, sideways: SIDEWAYS })) {
  test(`${way}, two thumbs hold the pad and slide`, async (t) => {
    const page = await open(await device(t, phone), exportedListing("pad", PAD_READER));
    const screen = await page.context().newCDPSession(page);
    const touch = (type, ...points) => {
      const touchPoints = points.map((point, id) => ({ ...point, id }));
      return screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    };
    const names = ["Left", "Up", "Right", "Button A", "Button B"];
    const [left, up, right, a, b] = await Promise.all(names.map((name) => middleOf(page, name)));
    await touch("touchStart", left, a);
    await says(page, "[LA]");
    await touch("touchMove", { x: right.x, y: up.y }, b);
    await says(page, "[URB]");
    await touch("touchEnd");
    await until(async () => (await transcript(page)).endsWith("[]\n"));
    await tap(page, "Menu");
    await wants(page, "menu");
  });

  test(`${way}, Dungeon Escape is won`, async (t) => {
    const page = await open(await device(t, phone), exported("dungeon-escape"));
    for (const [question, key] of [
      ["EXIT THE GAME", "1"],
      ["WHICH DOOR", "3"],
      ["NEW HP IS 100", "3"],
      ["LUCKY YOU", "R"],
    ]) {
      await says(page, question);
      await tap(page, key);
    }
    await says(page, "ESCAPED");
  });
}

test("Zork House is left by its door", async (t) => {
  const page = await open(await device(t, UPRIGHT), exported("zork-house"));
  await says(page, "SCORPION");
  await tap(page, "N");
  await says(page, "PIANO");
  await tap(page, "S");
  await until(async () => (await transcript(page)).split("SCORPION").length === 3);
  await tap(page, "S");
  await says(page, "YOU VISITED 2 ROOMS");
});

test("Zombie King is won", async (t) => {
  const page = await open(await device(t, SIDEWAYS), exported("zombie-king"));
  await shows(page, "tests/games/zombie_king/opening.png");
  const playtest = fs.readFileSync(path.join(PROJECT, "tests/games/zombie_king/win.play"), "utf8");
  const keys = [...playtest.matchAll(/^type "(.*)"$/gm)].flatMap((line) => [...line[1]]);
  const places = new Map();
  for (const key of new Set(keys)) places.set(key, await middleOf(page, key));
  for (const key of keys) await page.touchscreen.tap(places.get(key).x, places.get(key).y);
  await shows(page, "tests/games/zombie_king/victory.png");
});

test("a phone's keyboard types, and corrects a word", async (t) => {
  const page = await open(
    await device(t, UPRIGHT),
    exportedListing("echo", 'INPUT A$\nPRINT "<"+A$+">"'),
  );
  await tap(page, "Keyboard");
  await page.locator("textarea[inputmode=text]:focus").waitFor({ state: "attached" });
  const keyboard = await page.context().newCDPSession(page);
  for (const text of ["t", "te", "teh"]) {
    await keyboard.send("Input.imeSetComposition", {
      text,
      selectionStart: text.length,
      selectionEnd: text.length,
    });
  }
  for (const text of ["the", " end", "\n"]) await keyboard.send("Input.insertText", { text });
  await says(page, "<THE END>");
});
