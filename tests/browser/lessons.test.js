// The whole course on a tablet, with fingers and a touch keyboard only.

import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { PROJECT, device, downloaded, exported, fingersOn, open, until, wants } from "./support.js";

const TABLET = { isMobile: true, hasTouch: true, viewport: { width: 820, height: 1180 } };
/** The console's characters on that tablet, in the page's pixels. */
const CELL = { width: 12, height: 20 };
/** The column of each of the editor's tabs. */
const TABS = { pictures: 10, map: 31 };
const SOLUTIONS = path.join(PROJECT, "tests/lessons");

const button = (page, name) => page.getByRole("button", { name, exact: true }).last();

async function tap(page, ...names) {
  for (const name of names) await button(page, name).tap();
}

async function middleOfCell(page, column, row) {
  const { x, y } = await page.locator("#stage").boundingBox();
  return { x: x + (column + 0.5) * CELL.width, y: y + (row + 0.5) * CELL.height };
}

async function tapCell(page, column, row) {
  const { x, y } = await middleOfCell(page, column, row);
  await page.touchscreen.tap(x, y);
}

async function slide(page, from, to) {
  const touch = await fingersOn(page);
  await touch("touchStart", await middleOfCell(page, ...from));
  await touch("touchMove", await middleOfCell(page, ...to));
  await touch("touchEnd");
}

/** A touch keyboard gives text, and no keys. */
async function type(page, text) {
  await wants(page, "text");
  if ((await button(page, "Keyboard").getAttribute("aria-pressed")) === "false")
    await tap(page, "Keyboard");
  await page.keyboard.insertText(text);
}

async function typeAfterLine(page, line, text) {
  await tapCell(page, 60, line + 1);
  await type(page, text);
}

/** The lessons that take more than typing. The others are typed whole. */
const BY_FINGER = {
  async 1(page) {
    await typeAfterLine(page, 3, "");
    await tap(page, "Cursor left");
    await type(page, " WORLD");
    await tap(page, "Cursor right");
    await type(page, '\nPRINT "I CAN CODE"\nWAIT 2\nPRINT "BYE"');
  },
  async 9(page) {
    await typeAfterLine(page, 14, "IF SPRITE HIT(0,1) THEN\nSCORE=SCORE+1\nSPRITE 1,8,8\nEND IF");
    await typeAfterLine(page, 7, "SPRITE 1,48,28,COIN1");
    await tapCell(page, TABS.pictures, 1);
    await slide(page, [3, 13], [38, 13]);
  },
  async 13(page) {
    const goal = 'IF TILE_FLAGS=GOAL THEN\nPRINT "YOU WIN"\nEND\nEND IF';
    await typeAfterLine(page, 19, `IF TILE_FLAGS=HARMFUL THEN X=16\n${goal}`);
    await tapCell(page, TABS.map, 1);
    await slide(page, [19, 18], [23, 18]);
  },
  async 14(page) {
    await tap(page, "Run", "Menu", /^Debug/);
    await button(page, "Play on").waitFor();
    await tap(page, "Edit");
    await retype(page, 14);
  },
  async 16(page) {
    const ending = 'PRINT "GAME OVER"\nPRINT "SCORE "+SCORE\nWAIT BUTTON';
    const steer = "IF LEFT(0) THEN\nX=X-1\nMOVES=MOVES+1\nEND IF";
    await typeAfterLine(page, 19, ending);
    await typeAfterLine(page, 14, `${steer}\nSCORE=SCORE+1\nIF SCORE>200 THEN OVER=1`);
    await typeAfterLine(page, 6, 'CLS\nPRINT "PRESS A"\nWAIT BUTTON\nCLS');
    await downloaded(page, () => tap(page, "More", /^Export/, /A web page/));
  },
};

async function retype(page, number) {
  const file = fs.readdirSync(SOLUTIONS).find((name) => parseInt(name) === number);
  await tap(page, "More", /^Select all/);
  await type(page, fs.readFileSync(path.join(SOLUTIONS, file), "utf8"));
}

async function lessonsDone(page) {
  const progress = await page.evaluate(() => localStorage["lowres/1/console/lessons.toml"]);
  return progress?.match(/"[^"]+"/g)?.length ?? 0;
}

test("every lesson is finished by touch", async (t) => {
  const page = await open(await device(t, TABLET), exported("--console"));
  await tap(page, "Lessons", "1 Printing");
  // The first save brings this notice, which moves everything below it.
  await page.locator("#storage").waitFor();
  for (let number = 1; number <= 16; number++) {
    if (number > 1) await tap(page, "Next lesson");
    await button(page, "Hint").waitFor();
    await (BY_FINGER[number] ?? retype)(page, number);
    await until(
      async () => (await lessonsDone(page)) === number,
      () => `lesson ${number} is not done`,
    );
  }
});
