// Prints the page's figures of docs/performance.md. It plays benches/moving.bas on an emulated phone,
// by turns with the page that $LOWRES_PEER exports, if that is set.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import path from "node:path";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { PROJECT, UPRIGHT, device, exported, folder, open, until } from "./support.js";

const GAME = path.join(PROJECT, "benches/moving.bas");
const ROUNDS = 3;
const SECONDS = 5;

const pages = new Map([["this build", exported(GAME)]]);
if (process.env.LOWRES_PEER) {
  const page = path.join(folder, "peer.html");
  execFileSync(process.env.LOWRES_PEER, ["export", GAME, "-o", page, "--data-dir", folder]);
  pages.set("the peer", pathToFileURL(page).href);
}

/** Runs in the page. Counts the frames that are drawn, and the sounds that start after a gap. */
function startCounting() {
  const counts = (window.counts = { frames: 0, sounds: 0, gaps: 0 });
  const put = CanvasRenderingContext2D.prototype.putImageData;
  CanvasRenderingContext2D.prototype.putImageData = function (...rest) {
    counts.frames++;
    put.apply(this, rest);
  };
  const start = AudioBufferSourceNode.prototype.start;
  let end = Infinity;
  AudioBufferSourceNode.prototype.start = function (when) {
    counts.sounds++;
    if (Math.max(when, this.context.currentTime) > end + 0.001) counts.gaps++;
    end = when + this.buffer.duration;
    start.call(this, when);
  };
}

async function measure(t, address, slowdown) {
  const context = await device(t, UPRIGHT);
  await context.addInitScript(startCounting);
  const page = await open(context, address);
  // Sound needs a gesture.
  await page.keyboard.press("ArrowUp");
  await until(() => page.evaluate(() => window.counts.sounds > 0));
  const tab = await context.newCDPSession(page);
  const browser = await context.browser().newBrowserCDPSession();
  await tab.send("Performance.enable", { timeDomain: "threadTicks" });
  await tab.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await sleep(1500);
  const read = async () => {
    const counts = await page.evaluate(() => ({ ...window.counts, time: performance.now() }));
    const { metrics } = await tab.send("Performance.getMetrics");
    const { processInfo } = await browser.send("SystemInfo.getProcessInfo");
    return {
      ...counts,
      thread: metrics.find(({ name }) => name === "TaskDuration").value,
      all: processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0),
    };
  };
  const before = await read();
  await sleep(SECONDS * 1000);
  const after = await read();
  await page.close();
  const gain = (name) => after[name] - before[name];
  assert.ok(gain("frames") > 0 && gain("sounds") > 0);
  const figures = { "frames a second": (1000 * gain("frames")) / gain("time"), gaps: gain("gaps") };
  // Chromium slows a page by keeping its thread busy, so processor time then means nothing.
  if (slowdown > 1) return figures;
  return {
    ...figures,
    "ms a frame on the page's thread": (1000 * gain("thread")) / gain("frames"),
    "ms a frame in the whole browser": (1000 * gain("all")) / gain("frames"),
  };
}

for (const slowdown of [1, 4]) {
  test(`with the processor slowed ${slowdown}×`, async (t) => {
    for (let round = 0; round < ROUNDS; round++) {
      for (const [name, address] of pages) {
        const figures = Object.entries(await measure(t, address, slowdown));
        const texts = figures.map(([unit, value]) => `${Number(value.toFixed(1))} ${unit}`);
        t.diagnostic(`${name}: ${texts.join(", ")}`);
      }
    }
  });
}
