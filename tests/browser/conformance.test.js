// The player must give the desktop's results, so it replays the same cases against the same frames.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { PROJECT, device, exported, lowres, open, replay, store } from "./support.js";

const CASES = path.join(PROJECT, "tests/conformance");

test("the conformance cases", async (t) => {
  const page = await open(await device(t), exported("--console"));
  const read = (name) => fs.readFileSync(path.join(CASES, name));
  const names = fs.readdirSync(CASES, { recursive: true }).filter(path.extname);
  await store(
    page,
    names.map((name) => [name, read(name)]),
  );

  await t.test("all pass, and are as many as on the desktop", async () => {
    const report = [];
    for (const name of names.filter((name) => name.endsWith(".play"))) {
      report.push(...(await replay(page, name)));
    }
    assert.deepEqual(
      report.filter((line) => line !== "passed"),
      [],
    );
    assert.match(lowres("test", CASES), new RegExp(`\\b${report.length} passed`));
  });

  await t.test("one fails against the wrong frame", async () => {
    await store(page, [["screens/two-layers.png", read("screens/circles.png")]]);
    assert.match((await replay(page, "layers.play"))[0], /layers\.play:\d+/);
  });
});
