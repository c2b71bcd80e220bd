// A mouse, a wheel or a finger on the picture.

const PIXELS_PER_ROW = 20;
/** The message for each of a mouse's buttons, by its number. */
const PRESSES = ["down", "middle-down", "right-down"];

/** @type {{ y: number, hasMoved: boolean } | undefined} */
let swipe;
let scrolled = 0;
/**
 * The one that is down on the picture. It need not be the first finger: that may be on the pad.
 * @type {number | undefined}
 */
let pressingPointer;

/** @param {number} pixels */
function scroll(pixels) {
  scrolled += pixels / PIXELS_PER_ROW;
  for (; Math.abs(scrolled) >= 1; scrolled -= Math.sign(scrolled))
    send(["scroll", Math.sign(scrolled)]);
}

/** @param {PointerEvent} event */
function onPointer(event) {
  const press = PRESSES[event.button];
  if (event.type === "pointerdown" && press) pressingPointer ??= event.pointerId;
  const isHovering = pressingPointer === undefined && event.type === "pointermove";
  if (event.pointerId !== pressingPointer && !isHovering) return;
  const { left, top } = stage.getBoundingClientRect();
  const place = [event.clientX - left, event.clientY - top].map((distance) =>
    Math.floor(distance * devicePixelRatio),
  );
  if (event.type === "pointerdown" && press) {
    stage.setPointerCapture(event.pointerId);
    // The cursor may move, so a phone's keyboard must not correct the word that it had begun.
    clearTyping();
    // In a menu a finger that slides scrolls, and elsewhere it drags.
    const isSwipe = event.pointerType === "touch" && root.dataset["focus"] === "menu";
    swipe = isSwipe ? { y: event.clientY, hasMoved: false } : undefined;
    if (!swipe) send([press, ...place]);
  } else if (event.type !== "pointermove") {
    if (swipe && !swipe.hasMoved && event.type === "pointerup") send(["down", ...place]);
    swipe = pressingPointer = undefined;
    send(["up"]);
  } else if (!swipe) {
    send(["move", ...place]);
  } else if (swipe.hasMoved || Math.abs(swipe.y - event.clientY) > PIXELS_PER_ROW / 2) {
    scroll(swipe.y - event.clientY);
    swipe = { y: event.clientY, hasMoved: true };
  }
}

/** A wheel's notch is one event of a hundred pixels or so, and a touchpad sends many small ones. */
function onWheel(/** @type {WheelEvent} */ event) {
  event.preventDefault();
  const isNotch =
    event.deltaMode !== WheelEvent.DOM_DELTA_PIXEL || Math.abs(event.deltaY) > PIXELS_PER_ROW;
  scroll(isNotch ? Math.sign(event.deltaY) * PIXELS_PER_ROW : event.deltaY);
}
