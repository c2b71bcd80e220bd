// Prints the figures of docs/sharing.md. $LOWRES should name a release build.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { PROJECT, device, exported, lowres, open, replay, store } from "./support.js";

const KERNELS = path.join(PROJECT, "benches/kernels");
const ROUNDS = 7;

async function milliseconds(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

for (const source of ["dungeon-escape", "zork-house", "zombie-king", "--console"]) {
  test(`size and first frame of ${source}`, async (t) => {
    const times = [];
    for (let round = 0; round < ROUNDS; round++) {
      const context = await device(t);
      await context.addInitScript(() => {
        const put = CanvasRenderingContext2D.prototype.putImageData;
        CanvasRenderingContext2D.prototype.putImageData = function (...rest) {
          window.firstFrame ??= performance.now();
          put.apply(this, rest);
        };
      });
      const page = await open(context, exported(source));
      times.push(await page.evaluate(() => Math.round(window.firstFrame)));
      await page.close();
    }
    times.sort((a, b) => a - b);
    t.diagnostic(`${fs.statSync(new URL(exported(source))).size} bytes; ${times.join(" ")} ms`);
  });
}

test("kernels, as a share of their native time", async (t) => {
  const page = await open(await device(t), exported("--console"));
  for (const name of fs.readdirSync(KERNELS).filter((name) => name.endsWith(".bas"))) {
    const file = path.join(KERNELS, name);
    const playtest = `load ${name}\nwait 20000\nexpect ended`;
    await store(page, [
      [name, fs.readFileSync(file)],
      ["kernel.play", Buffer.from(playtest)],
    ]);
    const runInPage = async () => assert.deepEqual(await replay(page, "kernel.play"), ["passed"]);
    let native = Infinity;
    let inPage = Infinity;
    for (let round = 0; round < ROUNDS; round++) {
      native = Math.min(native, await milliseconds(() => lowres("run", file, "--headless")));
      inPage = Math.min(inPage, await milliseconds(runInPage));
    }
    t.diagnostic(`${name}: ${(inPage / native).toFixed(2)} of ${Math.round(native)} ms`);
  }
});
