// The browser's side of the console: devices and storage, and nothing of what is on the screen.
// It talks with the player in messages, each some words and some bytes.

const SEPARATOR = "\x1f";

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
const isGamePage = element("game", HTMLScriptElement).text !== "";
const stage = element("stage", HTMLDivElement);

/**
 * @typedef {object} Player
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} inbox
 * @property {(wordsLength: number) => void} receive
 */
/** @type {Player | undefined} */
let player;
/** In the console's page, the player that it puts into the pages that it exports. */
let smallPlayer = new Uint8Array();
/** When the console next wants to run, by `performance.now()`. */
let wake = 0;
let isPlayerBusy = false;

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
  // A service can set off a listener, as moving the focus does, but the player takes one message at a time.
  if (isPlayerBusy) return queueMicrotask(() => send(message, body));
  const head = encoder.encode(
    message.map((word) => String(word).replaceAll(SEPARATOR, "")).join(SEPARATOR),
  );
  post(head, typeof body === "string" ? encoder.encode(body) : body);
  wake = 0;
  isPlayerBusy = true;
  try {
    player?.receive(head.length);
  } catch (error) {
    player = undefined;
    showFailure(`The console has stopped (${error}). Reload the page to start it again.`);
  }
  isPlayerBusy = false;
}

/** @param {string} text */
function showFailure(text) {
  element("failure", HTMLParagraphElement).textContent = text;
  element("poster", HTMLDivElement).hidden = false;
  root.hidden = true;
}

/**
 * What the console may ask for. An answer is a text, or bytes.
 * @type {Record<string, (words: string[], bytes: Uint8Array<ArrayBuffer>) => string | Uint8Array | null | void>}
 */
const services = {
  layer: (numbers, rgba) => showLayer(numbers.map(Number), rgba),
  sound: (_, bytes) => playSound(new Int16Array(bytes.slice().buffer)),
  wake: ([milliseconds]) => void (wake = performance.now() + Number(milliseconds)),
  controls: ([focus = "", hasPad, ...items]) => showControls(focus, hasPad === "true", items),
  say: (_, bytes) => speak(decoder.decode(bytes)),
  log: (_, bytes) => console.warn(decoder.decode(bytes)),
  seed: () => String(Math.floor(Math.random() * 65536)),
  date: () =>
    new Date(Date.now() - new Date().getTimezoneOffset() * 60000).toISOString().slice(0, 19),
  player: () => smallPlayer,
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
  if (typeof answer !== "string" && !(answer instanceof Uint8Array)) return false;
  post(typeof answer === "string" ? encoder.encode(answer) : answer);
  return true;
}
