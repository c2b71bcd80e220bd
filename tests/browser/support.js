// Exports pages with the binary that $LOWRES names, and opens them in headless Chromium.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import os from "node:os";
import path from "node:path";
import { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const PROJECT = path.resolve(import.meta.dirname, "../..");
export const DESKTOP = { viewport: { width: 1280, height: 720 } };
const PHONE = { deviceScaleFactor: 3, isMobile: true, hasTouch: true };
export const UPRIGHT = { ...PHONE, viewport: { width: 390, height: 844 } };
export const SIDEWAYS = { ...PHONE, viewport: { width: 844, height: 390 } };
/** Prints what is held whenever that changes, such as `[LA]` for left and button A. */
export const PAD_READER = `GAMEPAD 1
DO
  K$=""
  IF UP(0) THEN K$=K$+"U"
  IF LEFT(0) THEN K$=K$+"L"
  IF RIGHT(0) THEN K$=K$+"R"
  IF BUTTON(0,1) THEN K$=K$+"A"
  IF BUTTON(0,2) THEN K$=K$+"B"
  IF K$<>OLD$ THEN PRINT "["+K$+"]"
  OLD$=K$
  WAIT 0.04
LOOP`;
/** In milliseconds. It only ends a test that has already failed. */
const PATIENCE = 60_000;

export const folder = fs.mkdtempSync(path.join(os.tmpdir(), "lowres-browser-"));
export const CHROMIUM =
  process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({
  executablePath: CHROMIUM,
  args: ["--disable-gpu", "--disable-quic"],
});
after(async () => {
  await browser.close();
  fs.rmSync(folder, { recursive: true });
});

export function lowres(...words) {
  const binary = path.resolve(PROJECT, process.env.LOWRES ?? "target/debug/lowres");
  return execFileSync(binary, [...words, "--data-dir", "data"], { cwd: folder, encoding: "utf8" });
}

/** Gives the address of the page of a cartridge, or of `--console`. */
export function exported(source) {
  const page = path.join(folder, `${path.parse(source).name.replace(/^-+/, "")}.html`);
  if (!fs.existsSync(page)) lowres("export", source, "-o", page);
  return pathToFileURL(page).href;
}

export function exportedListing(name, listing) {
  fs.writeFileSync(path.join(folder, `${name}.bas`), listing);
  return exported(`${name}.bas`);
}

/** Serves the folder of exported pages until the test ends, and gives its address. */
export async function serve(test) {
  const server = http.createServer((request, response) => {
    fs.readFile(path.join(folder, path.basename(request.url)), (error, page) => {
      response.writeHead(error ? 404 : 200, { "content-type": "text/html" }).end(page);
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  test.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

/** A browser with nothing stored, whose seeds are 0. Any exception or request for more than a page fails the test. */
export async function device(test, options = DESKTOP) {
  const context = await browser.newContext(options);
  context.setDefaultTimeout(PATIENCE);
  await context.addInitScript(() => (Math.random = () => 0));
  const faults = [];
  context.on("weberror", (fault) => faults.push(fault.error()));
  context.on("request", (request) => request.isNavigationRequest() || faults.push(request.url()));
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  return context;
}

export async function open(context, address) {
  const page = await context.newPage();
  await page.goto(address);
  await started(page);
  return page;
}

export async function started(page) {
  await page.locator("#console[data-focus]").waitFor();
}

export async function until(isSo, describe = () => String(isSo)) {
  const end = Date.now() + PATIENCE;
  while (!(await isSo())) {
    if (Date.now() > end) assert.fail(await describe());
    await sleep(30);
  }
}

export const transcript = (page) => page.locator("#spoken").textContent();

export async function says(page, text) {
  await until(
    async () => (await transcript(page)).includes(text),
    async () => `${JSON.stringify(await transcript(page))} lacks ${JSON.stringify(text)}`,
  );
}

/** Waits until the console wants keys for a `menu`, the `pad`, a game's `keyboard` or `text`. */
export async function wants(page, focus) {
  await page.locator(`#console[data-focus=${focus}]`).waitFor();
}

/** A program shows its first question a frame before it takes keys. */
export async function asks(page, question) {
  await says(page, question);
  await wants(page, "keyboard");
}

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Gives a function that puts fingers on the screen. With `touchEnd`, it lifts those named. */
export async function fingersOn(page) {
  const screen = await page.context().newCDPSession(page);
  return (type, ...points) => {
    const touchPoints = points.map((point, id) => ({ id, ...point }));
    return screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  };
}

export async function downloaded(page, act) {
  const [download] = await Promise.all([page.waitForEvent("download"), act()]);
  const file = path.join(folder, "downloads", download.suggestedFilename());
  await download.saveAs(file);
  return file;
}

/** Waits until the screen holds a golden frame, enlarged a whole number of times. */
export async function shows(page, golden) {
  const bytes = [...fs.readFileSync(path.join(PROJECT, golden))];
  await until(
    () => page.evaluate(screenHolds, bytes),
    () => `the screen lacks ${golden}`,
  );
}

async function screenHolds(png) {
  const pixelsOf = (source) => {
    const { width, height } = source;
    const copy = new OffscreenCanvas(width, height).getContext("2d");
    copy.drawImage(source, 0, 0);
    const pixels = new Uint32Array(copy.getImageData(0, 0, width, height).data.buffer);
    return { width, height, pixels };
  };
  const golden = pixelsOf(await createImageBitmap(new Blob([new Uint8Array(png)])));
  const layers = [...document.querySelectorAll("canvas")].map(pixelsOf);
  // The rarest colour goes first, so that most places are ruled out at once.
  const counts = new Map();
  for (const colour of golden.pixels) counts.set(colour, (counts.get(colour) ?? 0) + 1);
  const points = Array.from(golden.pixels, (colour, index) => [
    index % golden.width,
    Math.floor(index / golden.width),
    colour,
  ]);
  points.sort((a, b) => counts.get(a[2]) - counts.get(b[2]));
  for (const screen of layers) {
    for (let scale = 1; scale * golden.height <= screen.height; scale++) {
      for (let top = 0; top + scale * golden.height <= screen.height; top++) {
        for (let left = 0; left + scale * golden.width <= screen.width; left++) {
          const matches = ([x, y, colour]) =>
            screen.pixels[(top + y * scale) * screen.width + left + x * scale] === colour;
          if (points.every(matches)) return true;
        }
      }
    }
  }
  return false;
}

/** Puts files into the storage, in the form that src/web/storage.rs describes. */
export async function store(page, files) {
  const items = files.map(([name, bytes]) => [
    `lowres/1/cases/${name}`,
    `0:b${bytes.toString("base64")}`,
  ]);
  await page.evaluate((items) => {
    for (const [key, value] of items) localStorage.setItem(key, value);
  }, items);
}

/** Runs a stored playtest, and gives a line for each case. */
export async function replay(page, name) {
  const report = await page.evaluate((file) => {
    return new Promise((resolve) => {
      addEventListener("tested", (event) => resolve(event.detail), { once: true });
      dispatchEvent(new CustomEvent("playtest", { detail: file }));
    });
  }, `cases/${name}`);
  return report.trimEnd().split("\n");
}
