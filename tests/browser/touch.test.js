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
  asks,
  device,
  exported,
  exportedListing,
  fingersOn,
  folder,
  lowres,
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
    .last()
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

/** Waits until the picture is wholly in the top `height` pixels, and large enough to read. */
async function showsPicture(page, height = page.viewportSize().height) {
  await until(async () => {
    const box = await page.locator("#picture").boundingBox();
    const stage = await page.locator("#stage").boundingBox();
    const fits = box.width <= stage.width + 1 && box.height <= stage.height + 1;
    return fits && box.width >= 127 && box.y >= 0 && box.y + box.height <= height;
  });
}

const ECHO = 'DO\nINPUT A$\nPRINT "<"+A$+">"\nLOOP\nROM:\nREM KEYS: N S';

for (const [way, phone] of Object.entries({ upright: UPRIGHT, sideways: SIDEWAYS })) {
  test(`${way}, two thumbs hold the pad and slide`, async (t) => {
    const page = await open(await device(t, phone), exportedListing("pad", PAD_READER));
    const touch = await fingersOn(page);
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
      await asks(page, question);
      await tap(page, key);
    }
    await says(page, "ESCAPED");
  });
}

test("Zork House is left by its door", async (t) => {
  const page = await open(await device(t, UPRIGHT), exported("zork-house"));
  for (const [answers, way] of ["N", "S", "S"].entries()) {
    await until(async () => (await transcript(page)).split("WHICH WAY?").length === answers + 2);
    await wants(page, "keyboard");
    await tap(page, way);
  }
  await says(page, "PIANO");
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

test("the menu opens over a phone's keyboard, and closes it", async (t) => {
  const page = await open(await device(t, UPRIGHT), exportedListing("echo", ECHO));
  await wants(page, "keyboard");
  await tap(page, "Keyboard");
  await tap(page, "Menu");
  await page.getByRole("button", { name: "Resume" }).tap();
  await wants(page, "keyboard");
  assert.equal(await page.locator("#typing").getAttribute("inputmode"), "none");
});

test("a phone's keyboard types, and corrects a word", async (t) => {
  const page = await open(
    await device(t, UPRIGHT),
    exportedListing("once", 'INPUT A$\nPRINT "<"+A$+">"'),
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

for (const game of ["zombie-king", "zork-house", "dungeon-escape", "arcade"]) {
  test(`${game} shows its picture and all its buttons at any size`, async (t) => {
    const page = await open(await device(t, UPRIGHT), exported(game));
    for (const [width, height] of [
      [360, 660],
      [360, 340],
      [667, 210],
      [320, 560],
      [568, 320],
    ]) {
      await page.setViewportSize({ width, height });
      await until(async () => (await page.locator("#console").boundingBox()).height === height);
      await showsPicture(page);
      for (const button of await page.getByRole("button").all()) {
        await button.scrollIntoViewIfNeeded();
        await button.tap({ trial: true });
        const box = await button.boundingBox();
        assert.ok(box.width >= 44 && box.height >= 44 && box.y + box.height <= height + 1);
      }
    }
  });
}

test("a second finger pauses, nothing moves, and the pad drives the menu", async (t) => {
  const page = await open(await device(t, UPRIGHT), exportedListing("pad", PAD_READER));
  const touch = await fingersOn(page);
  const places = () =>
    Promise.all(["Button A", "Menu", "Down"].map((name) => middleOf(page, name)));
  const before = await places();
  const [a, menu] = before;
  await touch("touchStart", a);
  await says(page, "[A]");
  await touch("touchStart", a, menu);
  await touch("touchEnd", { ...menu, id: 1 });
  await wants(page, "menu");
  await touch("touchEnd");
  assert.deepEqual(await places(), before);
  for (const name of ["Down", "Down", "Button A"]) await tap(page, name);
  await page.getByText("This game has no manual.").waitFor();
});

test("two taps that overlap both count, in their order", async (t) => {
  const page = await open(await device(t, UPRIGHT), exportedListing("echo", ECHO));
  await wants(page, "keyboard");
  const touch = await fingersOn(page);
  const [north, south] = [await middleOf(page, "N"), await middleOf(page, "S")];
  await touch("touchStart", north);
  await touch("touchStart", north, south);
  await touch("touchEnd");
  await says(page, "<N>\nS\n<S>");
});

test("the menu and the settings are buttons for a finger", async (t) => {
  const page = await open(await device(t, UPRIGHT), exportedListing("echo", ECHO));
  await tap(page, "Menu");
  await tap(page, "Settings");
  await tap(page, "Quieter");
  await page.getByText("Volume: 90%").waitFor();
  await tap(page, "Back");
  await middleOf(page, "Resume");
  assert.equal(await page.locator("#sheet [data-note^=F]").count(), 0);
  await tap(page, "Resume");
  await wants(page, "keyboard");
});

test("the keyboard comes only when asked, and the picture stays above it", async (t) => {
  const page = await open(await device(t, UPRIGHT), exportedListing("echo", ECHO));
  const mode = (name) => page.locator(`textarea[inputmode=${name}]`).waitFor({ state: "attached" });
  // As on an iPhone, where only the visual viewport shrinks.
  const leave = (height) =>
    page.evaluate((value) => {
      Object.defineProperty(visualViewport, "height", { value, configurable: true });
      visualViewport.dispatchEvent(new Event("resize"));
    }, height);
  await tap(page, "Keyboard");
  await leave(340);
  await showsPicture(page, 340);
  await mode("text");
  await tap(page, "Keyboard");
  await mode("none");
  // The phone's own key closes it.
  await tap(page, "Keyboard");
  await mode("text");
  await leave(844);
  await mode("none");
  await tap(page, "N");
  await says(page, "<N>");
  await mode("none");
});

test("sound ignores the silent switch, and comes back after a call", async (t) => {
  const context = await device(t, UPRIGHT);
  await context.addInitScript(() => {
    navigator.audioSession = {};
    window.AudioContext = class extends AudioContext {
      constructor(options) {
        window.speaker = super(options);
      }
    };
  });
  const page = await open(context, exportedListing("echo", ECHO));
  for (let call = 0; call < 2; call++) {
    await tap(page, "N");
    await until(() => page.evaluate(() => window.speaker?.state === "running"));
    await page.evaluate(() => window.speaker.suspend());
  }
  assert.equal(await page.evaluate(() => navigator.audioSession.type), "playback");
});

test("a bare page has only the game's own controls", async (t) => {
  fs.writeFileSync(path.join(folder, "bare.bas"), PAD_READER);
  lowres("export", "bare.bas", "--bare", "-o", "bare.html");
  const page = await open(await device(t, UPRIGHT), exported("bare.bas"));
  await tap(page, "Left");
  await says(page, "[L]");
  assert.equal(await page.locator("#tools button:visible").count(), 0);
});
