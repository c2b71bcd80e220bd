// Keys, a phone's keyboard and the clipboard. All come through one hidden text area.

/** Between the keyboard and the text area stands a character for Backspace to delete. */
const FILLER = " ";
/** Android's keyboards give this for nearly every key. */
const COMPOSING_KEY_CODE = 229;
const typing = element("typing", HTMLTextAreaElement);

/** In CSS pixels. A browser's own bars change the view by less. */
const LEAST_KEYBOARD_HEIGHT = 120;

/** What the text area held when it was last read. */
let typed = FILLER;
let lastView = { width: 0, height: 0 };

function clearTyping() {
  typed = typing.value = FILLER;
}

/** Whether Tab is the console's. Otherwise it goes to the page's buttons, and on out of the page. */
function usesTab() {
  if (isGamePage) return tools.querySelector("[data-note=Tab]") !== null;
  return !["pad", "keyboard"].includes(root.dataset["focus"] ?? "");
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const isDown = event.type === "keydown";
  const control = event.ctrlKey || event.metaKey;
  // What is composed comes through the text area, and a paste as an event of its own.
  const isComposed =
    event.isComposing ||
    event.keyCode === COMPOSING_KEY_CODE ||
    ["Dead", "Process", "Unidentified"].includes(event.key);
  const isLatin = /^[a-z]$/i.test(event.key);
  const isPaste =
    (control && (isLatin ? event.key.toLowerCase() === "v" : event.code === "KeyV")) ||
    (event.shiftKey && event.key === "Insert");
  // F12 and Ctrl+Tab are the ways out of the console for those who have only keys.
  const isForBrowser =
    event.key === "F12" ||
    (event.key === "Tab" && !usesTab()) ||
    (control && ["Tab", "+", "-", "=", "0"].includes(event.key));
  if (isDown && (isPaste || isForBrowser)) return;
  if (!isComposed) event.preventDefault();
  if (isDown && !isComposed && typed !== FILLER && event.key !== "Shift") clearTyping();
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
  typed = typing.value;
  // A phone's keyboard loses letters if the text changes under it, so its line stays until it ends.
  const isLineOver = typing.inputMode === "none" || !typed || typed.endsWith("\n");
  if (!isComposing && isLineOver) clearTyping();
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

/** A focused text area brings a phone's keyboard back at each tap, unless its mode is `none`. */
function setKeyboardMode(/** @type {boolean} */ isOpen) {
  typing.inputMode = isOpen ? "text" : "none";
  root.classList.toggle("typing", isOpen);
  element("keyboard", HTMLButtonElement).ariaPressed = String(isOpen);
}

/** A phone looks at the mode only when the text area gets the focus. */
function showKeyboard(/** @type {boolean} */ isOpen) {
  typing.blur();
  clearTyping();
  setKeyboardMode(isOpen);
  typing.focus({ preventScroll: true });
}

/**
 * Android's Back closes the keyboard, and the only sign is that the view grows.
 * @param {number} width
 * @param {number} height
 */
function noticeClosedKeyboard(width, height) {
  if (width === lastView.width && height > lastView.height + LEAST_KEYBOARD_HEIGHT)
    setKeyboardMode(false);
  lastView = { width, height };
}
