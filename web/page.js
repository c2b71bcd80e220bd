// The browser's side of the console: devices and storage, and nothing of what is on the screen.
// It talks with the player in messages, each some words and some bytes.

const SEPARATOR = "\x1f";
const SAMPLE_RATE = 44100;
/** In seconds: how far ahead of the speaker sound is queued. */
const USUAL_LEAD = 0.06;
const SLOW_DEVICE_LEAD = 0.15;
const LONGEST_LEAD = 0.25;
/** The most that is read of a file; the console has its own, smaller limits. */
const LARGEST_FILE = (16 << 20) + 1;
/** In milliseconds: how often gamepads are read, and the console may run. */
const TICK_INTERVAL = 16;
const PIXELS_PER_ROW = 20;
const STICK_THRESHOLD = 0.5;
/** Between the keyboard and the text area stands a character for Backspace to delete. */
const FILLER = " ";
const MOST_SPOKEN_TEXTS = 50;
const LOWEST_DIGIT = "(".charCodeAt(0);

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 */
function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no ${id}`);
  return found;
}

const root = element("console", HTMLElement);
const stage = element("stage", HTMLDivElement);
/** From the bottom up: a game's frame or a large picture, and all else that the console draws. */
const layers = [element("picture", HTMLCanvasElement), element("screen", HTMLCanvasElement)];
const typing = element("typing", HTMLTextAreaElement);
const picker = element("picker", HTMLInputElement);
const cross = element("cross", HTMLDivElement);
const buttons = element("buttons", HTMLDivElement);
const words = element("words", HTMLDivElement);

// The player

/**
 * @typedef {object} Player
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} inbox
 * @property {(wordsLength: number) => void} receive
 */
/** @type {Player | undefined} */
let player;
/** When the console next wants to run, by `performance.now()`. */
let wake = 0;

/** @param {Uint8Array[]} parts */
function post(...parts) {
  if (!player) return;
  let address = player.inbox(parts.reduce((sum, part) => sum + part.length, 0));
  for (const part of parts) {
    new Uint8Array(player.memory.buffer).set(part, address);
    address += part.length;
  }
}

/**
 * @param {(string | number | boolean)[]} message
 * @param {string | Uint8Array} [body]
 */
function send(message, body = "") {
  const head = encoder.encode(
    message.map((word) => String(word).replaceAll(SEPARATOR, "")).join(SEPARATOR),
  );
  post(head, typeof body === "string" ? encoder.encode(body) : body);
  wake = 0;
  try {
    player?.receive(head.length);
  } catch (error) {
    player = undefined;
    showFailure(`The console has stopped (${error}). Reload the page to start it again.`);
  }
}

/** @param {string} text */
function showFailure(text) {
  const paragraph = element("failure", HTMLParagraphElement);
  paragraph.textContent = text;
  paragraph.hidden = false;
  root.hidden = true;
}

/**
 * What the console may ask for. An answer is a text.
 * @type {Record<string, (words: string[], bytes: Uint8Array<ArrayBuffer>) => string | null | void>}
 */
const services = {
  layer: (numbers, rgba) => showLayer(numbers.map(Number), rgba),
  sound: (_, bytes) => playSound(new Int16Array(bytes.slice().buffer)),
  wake: ([milliseconds]) => void (wake = performance.now() + Number(milliseconds)),
  controls: ([focus, hasPad, ...keys]) => showControls(focus ?? "", hasPad === "true", keys),
  say: (_, bytes) => speak(decoder.decode(bytes)),
  log: (_, bytes) => console.warn(decoder.decode(bytes)),
  seed: () => String(Math.floor(Math.random() * 65536)),
  date: () =>
    new Date(Date.now() - new Date().getTimezoneOffset() * 60000).toISOString().slice(0, 19),
  player: () => element("player", HTMLScriptElement).text,
  get: ([key = ""]) => storage.getItem(key),
  set: ([key = ""], bytes) => storeItem(key, decoder.decode(bytes)),
  remove: ([key = ""]) => storage.removeItem(key),
  keys: ([start = ""]) =>
    storedKeys()
      .filter((key) => key.startsWith(start))
      .join(SEPARATOR),
  copy: (_, bytes) => void navigator.clipboard?.writeText(decoder.decode(bytes)).catch(() => {}),
  paste: (_, bytes) => void paste(decoder.decode(bytes)),
  "full-screen": () => toggleFullScreen(),
  "pick-file": () => picker.click(),
  download: ([name = ""], bytes) => download(name, bytes.slice()),
  tested: (_, bytes) =>
    void dispatchEvent(new CustomEvent("tested", { detail: decoder.decode(bytes) })),
};

/**
 * @param {number} wordsAddress
 * @param {number} wordsLength
 * @param {number} bytesAddress
 * @param {number} bytesLength
 */
function call(wordsAddress, wordsLength, bytesAddress, bytesLength) {
  const memory = /** @type {ArrayBuffer} */ (player?.memory.buffer);
  const [service = "", ...rest] = decoder
    .decode(new Uint8Array(memory, wordsAddress, wordsLength))
    .split(SEPARATOR);
  const answer = services[service]?.(rest, new Uint8Array(memory, bytesAddress, bytesLength));
  if (typeof answer !== "string") return false;
  post(encoder.encode(answer));
  return true;
}

/** @param {string} id of an element that holds gzip, as the exporter's `base85` writes it */
async function unpack(id) {
  const digits = encoder.encode(element(id, HTMLScriptElement).text.replaceAll("~", "<"));
  const groups = new DataView(new ArrayBuffer(Math.ceil(digits.length / 5) * 4));
  for (let group = 0; group * 5 < digits.length; group++) {
    let number = 0;
    for (let index = group * 5; index < group * 5 + 5; index++) {
      // The highest digit fills a short last group, which makes up for what was cut off.
      number = number * 85 + (digits[index] ?? LOWEST_DIGIT + 84) - LOWEST_DIGIT;
    }
    groups.setUint32(group * 4, number);
  }
  const packed = new Uint8Array(groups.buffer, 0, Math.floor((digits.length * 4) / 5));
  if (!packed.length) return packed;
  const stream = new Response(packed).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

// Storage

/** @type {Map<string, string>} */
const memoryOnly = new Map();
/** @type {Pick<Storage, "getItem" | "setItem" | "removeItem">} */
let storage = {
  getItem: (key) => memoryOnly.get(key) ?? null,
  setItem: (key, value) => void memoryOnly.set(key, value),
  removeItem: (key) => void memoryOnly.delete(key),
};
let storedKeys = () => [...memoryOnly.keys()];

/** @param {string} text */
function noteStorage(text) {
  const note = element("storage", HTMLParagraphElement);
  note.textContent = text;
  note.hidden = false;
}

function openStorage() {
  try {
    localStorage.getItem("lowres");
    storage = localStorage;
    storedKeys = () => Object.keys(localStorage);
  } catch {
    noteStorage("This browser gives the page no storage, so nothing is kept once you leave.");
  }
}

/**
 * @param {string} key
 * @param {string} value
 */
function storeItem(key, value) {
  try {
    storage.setItem(key, value);
    return "kept";
  } catch {
    noteStorage("This browser's storage is full or refused, so nothing new is kept.");
    return null;
  }
}

// The screen

/**
 * The browser enlarges each layer, by a whole number of the display's own pixels.
 * @param {number[]} numbers which layer it is, its width, and its place and scale in those pixels
 * @param {Uint8Array<ArrayBuffer>} rgba
 */
function showLayer([index = 0, width = 1, left = 0, top = 0, scale = 1], rgba) {
  const canvas = layers[index];
  if (!canvas) return;
  const pixels = new Uint8ClampedArray(rgba.buffer, rgba.byteOffset, rgba.length);
  const image = new ImageData(pixels, width);
  const { height } = image;
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const box = Object.entries({ left, top, width: width * scale, height: height * scale });
  const style = box
    .map(([side, length]) => `${side}: calc(${length}px / var(--density));`)
    .join("");
  if (canvas.getAttribute("style") !== style) canvas.setAttribute("style", style);
  canvas.getContext("2d")?.putImageData(image, 0, 0);
}

function fit() {
  stage.style.setProperty("--density", String(devicePixelRatio));
  const { width, height } = stage.getBoundingClientRect();
  const sides = [width, height].map((side) => Math.floor(side * devicePixelRatio));
  send(["resize", ...sides, devicePixelRatio, root.classList.contains("touch")]);
}

function toggleFullScreen() {
  // A frame may not be allowed it, and a phone may not have it.
  const asked = document.fullscreenElement ? document.exitFullscreen() : root.requestFullscreen?.();
  asked?.catch(() => {});
}

/** @param {string} text */
function speak(text) {
  const spoken = element("spoken", HTMLDivElement);
  spoken.append(text);
  if (spoken.childNodes.length > MOST_SPOKEN_TEXTS) spoken.firstChild?.remove();
}

/** It runs by a timer. Asking for animation frames makes the browser work even when nothing changes. */
function tick() {
  if (!player) return;
  const start = performance.now();
  readGamepads();
  if (start >= wake) send(["advance"]);
  setTimeout(tick, start + TICK_INTERVAL - performance.now());
}

// Sound

/** @type {AudioContext | undefined} */
let speaker;
let soundEnd = 0;
let soundLead = USUAL_LEAD;
let isSounding = false;

/** A browser allows sound only after a gesture. */
function wakeSpeaker() {
  speaker ??= window.AudioContext && new AudioContext({ sampleRate: SAMPLE_RATE });
  if (speaker?.state !== "running") speaker?.resume().catch(() => {});
}

/** @param {Int16Array} samples */
function playSound(samples) {
  if (speaker?.state !== "running" || soundEnd > speaker.currentTime + LONGEST_LEAD) return;
  const wasSounding = isSounding;
  isSounding = samples.some((sample) => sample !== 0);
  const lateness = speaker.currentTime - soundEnd;
  if (lateness > 0) {
    if (!isSounding) return;
    // A short break within a sound means that the device is slow, so it gets a longer queue.
    if (wasSounding && lateness < LONGEST_LEAD) soundLead = SLOW_DEVICE_LEAD;
    soundEnd = Math.ceil((speaker.currentTime + soundLead) * SAMPLE_RATE) / SAMPLE_RATE;
  }
  const buffer = speaker.createBuffer(1, samples.length, SAMPLE_RATE);
  const levels = buffer.getChannelData(0);
  for (let index = 0; index < samples.length; index++)
    levels[index] = (samples[index] ?? 0) / 32768;
  const source = new AudioBufferSourceNode(speaker, { buffer });
  source.connect(speaker.destination);
  source.start(soundEnd);
  soundEnd += buffer.duration;
}

// The keyboard

let typed = FILLER;

/** @param {KeyboardEvent} event */
function onKey(event) {
  const isDown = event.type === "keydown";
  const control = event.ctrlKey || event.metaKey;
  // What is composed comes through the text area, and a paste as an event of its own.
  const isComposed = event.isComposing || ["Dead", "Process", "Unidentified"].includes(event.key);
  const isLatin = /^[a-z]$/i.test(event.key);
  const isPaste =
    (control && (isLatin ? event.key.toLowerCase() === "v" : event.code === "KeyV")) ||
    (event.shiftKey && event.key === "Insert");
  // F12 and Ctrl+Tab are the ways out of the console for those who have only keys.
  const isForBrowser =
    event.key === "F12" || (control && ["Tab", "+", "-", "=", "0"].includes(event.key));
  if (isDown && (isPaste || isForBrowser)) return;
  if (!isComposed) event.preventDefault();
  const isAltGr = event.getModifierState("AltGraph");
  const phase = !isDown ? "up" : event.repeat ? "repeat" : "down";
  send([
    "key",
    phase,
    event.code,
    isComposed ? "" : event.key,
    event.shiftKey,
    control && !isAltGr,
    event.altKey && !isAltGr,
  ]);
}

/** A phone's keyboard rewrites whole words, so what has changed is typed again. */
function onTyping(/** @type {Event} */ event) {
  const isComposing = event instanceof InputEvent && event.isComposing;
  // A dead key or an input method shows characters that are not meant to be typed.
  if (isComposing && typing.inputMode === "none") return;
  const [before, after] = [[...typed], [...typing.value]];
  let same = 0;
  while (same < before.length && before[same] === after[same]) same++;
  send(["text"], "\b".repeat(before.length - same) + after.slice(same).join(""));
  if (!isComposing) typing.value = FILLER;
  typed = typing.value;
}

/** @param {string} own what the console last copied, for where the clipboard cannot be read */
async function paste(own) {
  send(
    ["paste"],
    await Promise.resolve()
      .then(() => navigator.clipboard.readText())
      .catch(() => own),
  );
}

function toggleKeyboard() {
  typing.inputMode = typing.inputMode === "none" ? "text" : "none";
  typing.blur();
  typing.focus();
}

// Gamepads

/** By the standard mapping: a name, its button, and the axis and sign that do the same. */
const GAMEPAD = /** @type {const} */ ([
  ["up", 12, 1, -1],
  ["down", 13, 1, 1],
  ["left", 14, 0, -1],
  ["right", 15, 0, 1],
  ["a", 0, 0, 0],
  ["b", 1, 0, 0],
  ["extra", 2, 0, 0],
  ["previous", 4, 0, 0],
  ["following", 5, 0, 0],
  ["start", 9, 0, 0],
]);
/** @type {Set<string>} */
let heldOnGamepads = new Set();

/**
 * Tells the console of each key that is in only one of the sets, and gives the new one.
 * @param {string} device
 * @param {Set<string>} before
 * @param {Set<string>} now
 */
function sendChanges(device, before, now) {
  for (const name of new Set([...before, ...now])) {
    if (before.has(name) !== now.has(name)) send([device, name, now.has(name)]);
  }
  return now;
}

function readGamepads() {
  const held = new Set();
  try {
    for (const pad of navigator.getGamepads()) {
      for (const [name, button, axis, sign] of GAMEPAD) {
        if (pad?.buttons[button]?.pressed || (pad?.axes[axis] ?? 0) * sign > STICK_THRESHOLD)
          held.add(name);
      }
    }
  } catch {
    // A frame may not be allowed them.
  }
  heldOnGamepads = sendChanges("gamepad", heldOnGamepads, held);
}

// Fingers and the mouse

/** @type {Map<number, string[]>} */
const fingers = new Map();
/** @type {Set<string>} */
let heldByFingers = new Set();
/** @type {{ y: number, hasMoved: boolean } | undefined} */
let swipe;
let scrolled = 0;

/**
 * @param {string} focus what the console wants keys for
 * @param {boolean} hasPad
 * @param {string[]} keys
 */
function showControls(focus, hasPad, keys) {
  const isTouch = root.classList.contains("touch");
  root.dataset["focus"] = focus;
  cross.hidden = buttons.hidden = !(isTouch && hasPad);
  words.hidden = !(isTouch && keys.length);
  element("keyboard", HTMLButtonElement).hidden = focus === "pad";
  if ([...words.children].map((button) => button.textContent).join() === keys.join()) return;
  words.replaceChildren(
    ...keys.map((word, index) => {
      const button = document.createElement("button");
      button.textContent = word;
      button.addEventListener("click", () => send(["word", index]));
      return button;
    }),
  );
}

/** A thumb may slide over the cross, and between two arms it holds both. */
function keysUnder(/** @type {PointerEvent} */ event) {
  if (event.currentTarget !== cross) {
    const under = document.elementFromPoint(event.clientX, event.clientY);
    return under instanceof HTMLElement && buttons.contains(under) && under.dataset["key"]
      ? [under.dataset["key"]]
      : [];
  }
  const { left, top, width, height } = cross.getBoundingClientRect();
  const x = (event.clientX - left) / width - 0.5;
  const y = (event.clientY - top) / height - 0.5;
  const least = Math.max(0.1, Math.abs(x) / 2, Math.abs(y) / 2);
  return Object.entries({ up: -y, down: y, left: -x, right: x })
    .filter(([, far]) => far > least)
    .map(([key]) => key);
}

/** @param {PointerEvent} event */
function onPad(event) {
  if (
    event.type === "pointerdown" ||
    (event.type === "pointermove" && fingers.has(event.pointerId))
  ) {
    fingers.set(event.pointerId, keysUnder(event));
  } else {
    fingers.delete(event.pointerId);
  }
  heldByFingers = sendChanges("pad", heldByFingers, new Set([...fingers.values()].flat()));
  for (const button of root.querySelectorAll("[data-key]")) {
    button.classList.toggle("held", heldByFingers.has(button.getAttribute("data-key") ?? ""));
  }
}

/** @param {number} pixels */
function scroll(pixels) {
  scrolled += pixels / PIXELS_PER_ROW;
  for (; Math.abs(scrolled) >= 1; scrolled -= Math.sign(scrolled))
    send(["scroll", Math.sign(scrolled)]);
}

/** @param {PointerEvent} event */
function onPointer(event) {
  if (!event.isPrimary || event.button > 0) return;
  const { left, top } = stage.getBoundingClientRect();
  const place = [event.clientX - left, event.clientY - top].map((distance) =>
    Math.floor(distance * devicePixelRatio),
  );
  if (event.type === "pointerdown") {
    stage.setPointerCapture(event.pointerId);
    // In a menu a finger that slides scrolls, and elsewhere it drags.
    const isSwipe = event.pointerType === "touch" && root.dataset["focus"] === "menu";
    swipe = isSwipe ? { y: event.clientY, hasMoved: false } : undefined;
    if (!swipe) send(["down", ...place]);
  } else if (event.type !== "pointermove") {
    if (swipe && !swipe.hasMoved && event.type === "pointerup") send(["down", ...place]);
    swipe = undefined;
    send(["up"]);
  } else if (!swipe) {
    send(["move", ...place]);
  } else if (swipe.hasMoved || Math.abs(swipe.y - event.clientY) > PIXELS_PER_ROW / 2) {
    scroll(swipe.y - event.clientY);
    swipe = { y: event.clientY, hasMoved: true };
  }
}

// Files

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
function download(name, bytes) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

/** @param {FileList | null | undefined} files */
async function takeFiles(files) {
  for (const file of [...(files ?? [])]) {
    const bytes = await file
      .slice(0, LARGEST_FILE)
      .arrayBuffer()
      .catch(() => undefined);
    send([bytes ? "file" : "unreadable", file.name], new Uint8Array(bytes ?? new ArrayBuffer(0)));
  }
  picker.value = "";
}

// Start

function listenToPointers() {
  for (const type of /** @type {const} */ ([
    "pointerdown",
    "pointermove",
    "pointerup",
    "pointercancel",
  ])) {
    stage.addEventListener(type, onPointer);
    cross.addEventListener(type, onPad);
    buttons.addEventListener(type, onPad);
  }
  // The keys stay with the text area, wherever the click is and whatever makes it.
  for (const type of ["pointerdown", "mousedown"]) {
    root.addEventListener(type, (event) => event.preventDefault());
  }
  for (const type of ["pointerdown", "click"]) {
    root.addEventListener(type, () => typing.focus({ preventScroll: true }));
  }
  root.addEventListener("pointerup", (event) => {
    if (event.pointerType === "touch" && !root.classList.contains("touch")) {
      root.classList.add("touch");
      fit();
    }
  });
  root.addEventListener("contextmenu", (event) => event.preventDefault());
  stage.addEventListener("wheel", (event) => {
    event.preventDefault();
    scroll(event.deltaY * (event.deltaMode ? PIXELS_PER_ROW : 1));
  });
  element("menu", HTMLButtonElement).addEventListener("click", () =>
    send(["gamepad", "start", true]),
  );
  element("keyboard", HTMLButtonElement).addEventListener("click", toggleKeyboard);
  element("full-screen", HTMLButtonElement).addEventListener("click", toggleFullScreen);
  element("full-screen", HTMLButtonElement).hidden = !document.fullscreenEnabled;
}

function listen() {
  listenToPointers();
  for (const gesture of ["keydown", "pointerup", "click"])
    addEventListener(gesture, wakeSpeaker, true);
  typing.addEventListener("keydown", onKey);
  typing.addEventListener("keyup", onKey);
  typing.addEventListener("input", onTyping);
  typing.addEventListener("compositionend", onTyping);
  typing.addEventListener("blur", () => send(["blur"]));
  addEventListener("paste", (event) => {
    event.preventDefault();
    send(["paste"], event.clipboardData?.getData("text/plain"));
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    void takeFiles(event.dataTransfer?.files);
  });
  picker.addEventListener("change", () => void takeFiles(picker.files));
  document.addEventListener("visibilitychange", () => document.hidden && send(["hide"]));
  addEventListener("pagehide", (event) => send([event.persisted ? "hide" : "close"]));
  // For tests: runs a playtest whose files are in the storage, and answers with a `tested` event.
  addEventListener(
    "playtest",
    (event) => event instanceof CustomEvent && send(["playtest", event.detail]),
  );
  addEventListener("resize", fit);
  new ResizeObserver(fit).observe(stage);
}

async function start() {
  const game = element("game", HTMLScriptElement);
  // The console's page has the small player too, but only to put it into the pages that it exports.
  const [code, listing] = await Promise.all([
    unpack(game.text ? "player" : "console-player"),
    unpack("game"),
  ]);
  const { instance } = await WebAssembly.instantiate(code, {
    page: { call, milliseconds: () => performance.now() },
  });
  player = /** @type {Player} */ (/** @type {unknown} */ (instance.exports));
  element("failure", HTMLParagraphElement).hidden = true;
  root.hidden = false;
  root.classList.toggle("touch", matchMedia("(pointer: coarse)").matches);
  typing.value = FILLER;
  typing.focus({ preventScroll: true });
  openStorage();
  const isApple = /Mac|iPhone|iPad/.test(navigator.userAgent);
  send(game.text ? ["start", isApple, game.dataset["name"] ?? ""] : ["start", isApple], listing);
  fit();
  listen();
  tick();
}

// If this fails, the page's first paragraph says what it needs.
start().catch((error) => console.warn(error));
