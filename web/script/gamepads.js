// Gamepads, which a browser only lets a page poll.

const STICK_THRESHOLD = 0.5;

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
/** Polling costs time, so it waits until a gamepad is there. */
let hasGamepad = false;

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
