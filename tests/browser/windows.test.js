// Pages opened from files in real windows of Chromium and WebKit, on a display of their own.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import path from "node:path";
import test from "node:test";
import { chromium } from "playwright-core";
import { CHROMIUM, exported, exportedListing, folder, says, until, wants } from "./support.js";

const ECHO = 'PERSIST N\nN=N+1\nPRINT "RUN "+N\nDO\nINPUT A$\nPRINT "<"+A$+">"\nLOOP';

/** Starts a display, and gives the environment for programs on it. */
async function display(t) {
  const server = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x900x24", "-noreset"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  t.after(() => server.kill());
  const [number] = await once(server.stdout, "data");
  const home = fs.mkdtempSync(path.join(folder, "home-"));
  return { PATH: process.env.PATH, HOME: home, DISPLAY: `:${Number(number)}` };
}

/** Runs `use` while a program runs, and then ends that with all that it started. */
async function during(program, words, env, use) {
  const child = spawn(program, words, { env, stdio: "ignore", detached: true });
  const ended = once(child, "exit");
  try {
    await use();
  } finally {
    process.kill(-child.pid, "SIGKILL");
    await ended;
  }
}

async function freePort() {
  const server = net.createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

test("Chromium leaves the console its keys", async (t) => {
  const env = await display(t);
  const flags = [
    "--no-sandbox",
    "--no-first-run",
    "--disable-gpu",
    "--disable-background-networking",
    "--host-resolver-rules=MAP * ~NOTFOUND",
    "--password-store=basic",
    "--remote-debugging-port=0",
    "--window-position=0,0",
    "--window-size=1200,800",
    `--user-data-dir=${env.HOME}`,
  ];
  await during(CHROMIUM, [...flags, "about:blank"], env, async () => {
    const portFile = path.join(env.HOME, "DevToolsActivePort");
    await until(() => fs.existsSync(portFile) && fs.readFileSync(portFile, "utf8").includes("\n"));
    const port = parseInt(fs.readFileSync(portFile, "utf8"));
    // By default, Playwright makes the page seem to have the focus.
    const browser = await chromium.connectOverCDP(`http://127.0.0.1:${port}`, { noDefaults: true });
    const [context] = browser.contexts();
    const page = context.pages()[0] ?? (await context.waitForEvent("page"));
    const xdotool = (...words) => execFileSync("xdotool", words, { env });
    await page.goto(exportedListing("echo", ECHO));
    await says(page, "RUN 1");
    await page.evaluate(() => addEventListener("click", () => (window.wasClicked = true)));
    await until(() => {
      xdotool("mousemove", "600", "400", "click", "1");
      return page.evaluate(() => window.wasClicked && document.hasFocus());
    });
    // F5 asks whether to restart, as the click was a move in the game.
    // The browser would reload, make a bookmark, go to its address bar, and reload again.
    xdotool("key", "ctrl+r", "ctrl+d", "ctrl+l", "F5");
    await wants(page, "menu");
    xdotool("key", "Escape");
    await wants(page, "keyboard");
    xdotool("key", "a", "Return");
    await says(page, "<A>");
    assert.ok(await page.evaluate(() => window.wasClicked), "the page was not reloaded");
    await browser.close();
  });
});

test("WebKit plays a game, keeps its data and runs the console", async (t) => {
  const env = { ...(await display(t)), WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  const port = await freePort();
  const post = async (route, body) => {
    const options = { method: "POST", body: JSON.stringify(body) };
    const { value } = await (await fetch(`http://127.0.0.1:${port}/${route}`, options)).json();
    assert.equal(value?.error, undefined, value?.message);
    return value;
  };
  await during("WebKitWebDriver", [`--port=${port}`], env, async () => {
    await until(() => fetch(`http://127.0.0.1:${port}/status`).catch(() => false));
    const { sessionId } = await post("session", { capabilities: {} });
    const ask = (route, body) => post(`session/${sessionId}/${route}`, body);
    const read = (expression) => ask("execute/sync", { script: `return ${expression}`, args: [] });
    const holds = (expression) =>
      until(
        () => read(expression),
        () => expression,
      );
    const prints = (text) =>
      holds(`document.getElementById("spoken").textContent.includes("${text}")`);
    const focusIs = (focus) => holds(`!!document.querySelector("#console[data-focus=${focus}]")`);
    const type = (text) => {
      const actions = [...text].flatMap((value) =>
        ["keyDown", "keyUp"].map((type) => ({ type, value })),
      );
      return ask("actions", { actions: [{ type: "key", id: "keys", actions }] });
    };
    const [enter, f3, f5] = "\uE007\uE033\uE035";

    await ask("url", { url: exportedListing("echo", ECHO) });
    await prints("RUN 1");
    await focusIs("keyboard");
    await type(`a${enter}`);
    await prints("<A>");
    await holds(`Object.keys(localStorage).some((key) => key.endsWith("game.play"))`);
    await ask("refresh", {});
    await focusIs("menu");
    await type(enter);
    await focusIs("keyboard");
    await type(`b${enter}`);
    await prints("<B>");
    await holds(`document.getElementById("picture").getBoundingClientRect().width >= 128`);

    await ask("url", { url: exported("--console") });
    await focusIs("menu");
    await type(f3 + enter);
    await focusIs("text");
    await type(f5);
    await focusIs("pad");
  });
});
