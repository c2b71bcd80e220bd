// A game's page on a computer.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import {
  DESKTOP,
  PAD_READER,
  asks,
  device,
  downloaded,
  exported,
  exportedListing,
  folder,
  open,
  press,
  says,
  serve,
  shows,
  transcript,
  until,
  wants,
} from "./support.js";

const ECHO = 'DO\nINPUT A$\nPRINT "<"+A$+">"\nLOOP';
const COUNTER = 'PERSIST N\nN=N+1\nPRINT "RUN "+N';

test("a game is won by keys, from a file", async (t) => {
  const page = await open(await device(t), exported("dungeon-escape"));
  assert.equal(await page.title(), "DUNGEON ESCAPE");
  for (const [question, key] of [
    ["EXIT THE GAME", "1"],
    ["WHICH DOOR", "3"],
    ["NEW HP IS 100", "3"],
    ["LUCKY YOU", "r"],
  ]) {
    await asks(page, question);
    await press(page, key, "Enter");
  }
  await says(page, "ESCAPED");
});

test("it plays from a server, in a frame and in a sandboxed frame", async (t) => {
  exportedListing("echo", ECHO);
  const frames =
    '<iframe src="echo.html"></iframe><iframe src="echo.html" sandbox="allow-scripts"></iframe>';
  fs.writeFileSync(path.join(folder, "frames.html"), `<link rel="icon" href="data:,">${frames}`);
  const server = await serve(t);
  const page = await open(await device(t), `${server}/echo.html`);
  await wants(page, "keyboard");
  await press(page, "a", "Enter");
  await says(page, "<A>");

  // In the same browser, the plain frame would first offer to continue that game.
  const framing = await (await device(t)).newPage();
  await framing.goto(`${server}/frames.html`);
  const [plain, sandboxed] = [0, 1].map((index) =>
    framing.locator("iframe").nth(index).contentFrame(),
  );
  await Promise.all([wants(plain, "keyboard"), wants(sandboxed, "keyboard")]);
  for (const frame of [plain, sandboxed]) {
    await frame.locator("#stage").click({ position: { x: 2, y: 2 } });
    // Keys can overtake the focus on its way to another process.
    await until(async () => {
      await press(framing, "b", "Enter");
      return (await transcript(frame)).includes("<B>");
    });
  }
  assert.ok(await plain.getByRole("status").isHidden());
  assert.match(await sandboxed.getByRole("status").textContent(), /nothing is kept/);
});

test("text follows the layout, and may be composed", async (t) => {
  const page = await open(await device(t), exportedListing("echo", ECHO));
  await wants(page, "keyboard");
  const keyboard = await page.context().newCDPSession(page);
  const strike = async (code, key, text) => {
    await keyboard.send("Input.dispatchKeyEvent", { type: "keyDown", code, key, text });
    await keyboard.send("Input.dispatchKeyEvent", { type: "keyUp", code, key });
  };
  // French keys, then a dead key as macOS reports it. Its accent must rub nothing out.
  await strike("KeyQ", "a", "a");
  await strike("Digit2", "2", "2");
  await strike("KeyA", "q", "q");
  await strike("BracketLeft", "Dead");
  await keyboard.send("Input.imeSetComposition", { text: "^", selectionStart: 1, selectionEnd: 1 });
  await keyboard.send("Input.insertText", { text: "ê" });
  await press(page, "Enter");
  await says(page, "<A2QE>");
});

test("the pad follows the keys' places, and a gamepad", async (t) => {
  const context = await device(t);
  await context.addInitScript(() => {
    window.pad = { buttons: [], axes: [0, 0] };
    navigator.getGamepads = () => [null, window.pad];
  });
  const page = await open(context, exportedListing("pad", PAD_READER));
  await page.evaluate(() => dispatchEvent(new Event("gamepadconnected")));
  const keyboard = await context.newCDPSession(page);
  const germanZ = { code: "KeyZ", key: "y" };
  await keyboard.send("Input.dispatchKeyEvent", { type: "keyDown", text: "y", ...germanZ });
  await page.keyboard.down("ArrowLeft");
  await says(page, "[LA]");
  await keyboard.send("Input.dispatchKeyEvent", { type: "keyUp", ...germanZ });
  await page.keyboard.up("ArrowLeft");

  await page.evaluate(() =>
    Object.assign(window.pad, { axes: [1, -1], buttons: [{}, { pressed: true }] }),
  );
  await says(page, "[URB]");
  await page.evaluate(() => (window.pad.buttons[9] = { pressed: true }));
  await wants(page, "menu");
});

test("sound starts with the first gesture", async (t) => {
  const context = await device(t);
  await context.addInitScript(() => {
    window.loudest = 0;
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (time) {
      window.loudest = Math.max(window.loudest, ...this.buffer.getChannelData(0));
      start.call(this, time);
    };
  });
  const page = await open(
    context,
    exportedListing("beep", 'DO\nSOUND 0,58,8\nWAIT 0.2\nPRINT "BEEP"\nLOOP'),
  );
  await says(page, "BEEP");
  assert.equal(await page.evaluate(() => window.loudest), 0);
  await press(page, "a");
  await until(() => page.evaluate(() => window.loudest > 0.01));
});

test("the menu, the manual, full screen and captures", async (t) => {
  const page = await open(await device(t), exported("zombie-king"));
  await shows(page, "tests/games/zombie_king/opening.png");
  for (const key of ["Escape", "F1"]) {
    await press(page, key);
    await wants(page, "menu");
    await press(page, "Escape");
    await wants(page, "keyboard");
  }
  for (const [key, signature] of [
    ["F8", "\x89PNG"],
    ["F9", "GIF8"],
  ]) {
    const file = await downloaded(page, () => press(page, key));
    assert.equal(fs.readFileSync(file, "latin1").slice(0, 4), signature);
  }
  await press(page, "F11");
  await until(() => page.evaluate(() => document.fullscreenElement !== null));
});

test("rewinding goes back", async (t) => {
  const page = await open(
    await device(t),
    exportedListing("count", 'DO\nN=N+1\nPRINT "<"+N+">"\nWAIT 0.1\nLOOP'),
  );
  await says(page, "<10>");
  await page.keyboard.down("F7");
  await page.waitForTimeout(500);
  await page.keyboard.up("F7");
  await until(async () => {
    const numbers = (await transcript(page)).match(/\d+/g);
    return new Set(numbers).size < numbers.length;
  });
});

test("each game has its own saved data", async (t) => {
  const context = await device(t);
  for (const [name, run] of [
    ["first", 1],
    ["first", 2],
    ["second", 1],
  ]) {
    const page = await open(context, exportedListing(name, COUNTER));
    await says(page, `RUN ${run}`);
  }
});

test("a hidden tab pauses, and a reloaded one continues", async (t) => {
  const page = await open(
    await device(t),
    exportedListing("list", 'DO\nINPUT A$\nL$=L$+A$\nPRINT "<"+L$+">"\nLOOP'),
  );
  await press(page, "a", "Enter");
  await says(page, "<A>");
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await wants(page, "menu");
  await page.reload();
  await wants(page, "menu");
  await press(page, "Enter");
  await wants(page, "keyboard");
  await press(page, "b", "Enter");
  await says(page, "<AB>");
});

test("with a full storage it plays on and says so", async (t) => {
  const context = await device(t);
  await context.addInitScript(() => {
    for (let size = 1 << 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem(size, "x".repeat(size));
      } catch {
        // A smaller item may fit.
      }
    }
  });
  const page = await open(context, exportedListing("first", COUNTER));
  await says(page, "RUN 1");
  assert.match(await page.getByRole("status").textContent(), /nothing new is kept/);
});

test("a title, a listing and a file's name stay text", async (t) => {
  const markup = "</TITLE></SCRIPT><B ID='X'>&AMP;<!--";
  const page = await open(
    await device(t),
    exportedListing("a'<b>&", `PRINT "${markup}"\nROM:\nREM TITLE: ${markup}`),
  );
  await says(page, markup);
  assert.equal(await page.title(), markup);
  assert.equal(await page.locator("b").count(), 0);
});

test("without JavaScript or WebAssembly there is a title, a cover and advice", async (t) => {
  const withoutScripts = await device(t, { ...DESKTOP, javaScriptEnabled: false });
  const withoutWasm = await device(t);
  await withoutWasm.addInitScript(() => delete window.WebAssembly);
  for (const context of [withoutScripts, withoutWasm]) {
    const page = await context.newPage();
    const gaveUp = context === withoutWasm && page.waitForEvent("console");
    await page.goto(exportedListing("echo", ECHO));
    await gaveUp;
    assert.match(
      await page.locator("body").innerText(),
      /^ECHO\n.*JavaScript and WebAssembly.*iPhone/s,
    );
    assert.ok(await page.locator("#poster img").isVisible());
  }
});

test("a frame takes the keys only at a click, and Tab leaves it", async (t) => {
  exportedListing("echo", ECHO);
  const around = '<input id="before" autofocus><iframe src="echo.html"></iframe><input id="after">';
  fs.writeFileSync(path.join(folder, "around.html"), `<link rel="icon" href="data:,">${around}`);
  const page = await (await device(t)).newPage();
  await page.goto(`${await serve(t)}/around.html`);
  const frame = page.locator("iframe").contentFrame();
  await wants(frame, "keyboard");
  await page.locator("#before:focus").waitFor();
  await frame.locator("#stage").click({ position: { x: 2, y: 2 } });
  await press(page, "a", "Enter");
  await says(frame, "<A>");
  await press(page, "Tab");
  assert.equal(await frame.locator(":focus").textContent(), "Menu");
  await press(page, "Tab", "Tab", "Tab", "Tab", "Tab");
  await page.locator("#after:focus").waitFor();
});

test("a notch of the wheel is one step", async (t) => {
  const page = await open(await device(t), exportedListing("echo", ECHO));
  await page.mouse.move(5, 5);
  await press(page, "Escape");
  await wants(page, "menu");
  await page.dispatchEvent("#stage", "wheel", { deltaY: 120 });
  // One below Resume is Restart, and five below would save a clip.
  await press(page, "Enter");
  await wants(page, "keyboard");
});

test("two games called game-1 do not offer each other's kept game", async (t) => {
  const context = await device(t);
  for (const author of ["ADA", "BOB"]) {
    fs.mkdirSync(path.join(folder, author));
    const listing = `PERSIST N\nN=N+1\nPRINT "${author} "+N\nINPUT A$\nPRINT "BYE ${author}"\nWAIT 99`;
    fs.writeFileSync(path.join(folder, author, "game-1.bas"), listing);
    fs.rmSync(path.join(folder, "game-1.html"), { force: true });
    const page = await open(context, exported(`${author}/game-1.bas`));
    await asks(page, `${author} 1`);
    await press(page, "Enter");
    await says(page, "BYE");
    await until(() =>
      page.evaluate((name) => Object.values(localStorage).join().includes(name), author),
    );
  }
});
