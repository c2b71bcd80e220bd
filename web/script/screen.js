// The picture, the timer that drives it, and what a screen reader hears.

/** In milliseconds: how often gamepads are read, and the console may run. */
const TICK_INTERVAL = 16;
/** The least width that has room for controls on both sides of the picture. */
const SIDEWAYS_WIDTH = 520;
const MOST_SPOKEN_TEXTS = 50;
/** From the bottom up: a game's frame or a large picture, and all else that the console draws. */
const layers = [element("picture", HTMLCanvasElement), element("screen", HTMLCanvasElement)];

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

/** An iPhone's keyboard covers the page without resizing it, so the page follows what is left. */
function fit() {
  const view = visualViewport?.scale === 1 ? visualViewport : undefined;
  root.style.top = view ? `${view.offsetTop}px` : "";
  root.style.height = view ? `${view.height}px` : "";
  noticeClosedKeyboard(root.clientWidth, root.clientHeight);
  root.classList.toggle(
    "sideways",
    root.clientWidth >= Math.max(SIDEWAYS_WIDTH, 1.3 * root.clientHeight),
  );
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
  if (hasGamepad) readGamepads();
  if (start >= wake) send(["advance"]);
  setTimeout(tick, start + TICK_INTERVAL - performance.now());
}
