// The cross and the buttons A and B, for two thumbs.

const cross = element("cross", HTMLDivElement);
const buttons = element("buttons", HTMLDivElement);

/** @type {Map<number, string[]>} */
const fingers = new Map();
/** @type {Set<string>} */
let heldByFingers = new Set();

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
  const held = new Set([...fingers.values()].flat());
  // In a menu, the pad chooses as a gamepad does.
  const device = root.dataset["focus"] === "menu" ? "gamepad" : "pad";
  heldByFingers = sendChanges(device, heldByFingers, held);
  for (const button of root.querySelectorAll("[data-key]")) {
    button.classList.toggle("held", heldByFingers.has(button.getAttribute("data-key") ?? ""));
  }
}
