// The buttons and texts that the console asks the page to show, each with its role.

const tools = element("tools", HTMLElement);
const words = element("words", HTMLDivElement);
const arrows = element("arrows", HTMLDivElement);
const sheet = element("sheet", HTMLDivElement);

/**
 * For each role, the id of the place where it goes, and its tag.
 * @type {Record<string, [string, string]>}
 */
const ROLES = {
  word: ["words", "button"],
  up: ["arrows", "button"],
  down: ["arrows", "button"],
  left: ["arrows", "button"],
  right: ["arrows", "button"],
  tool: ["hints", "button"],
  status: ["hints", "span"],
  notice: ["notice", "button"],
  title: ["heading", "h1"],
  close: ["heading", "button"],
  choice: ["rows", "button"],
  step: ["rows", "button"],
  prose: ["rows", "p"],
  table: ["rows", "pre"],
};

/**
 * The button that each finger went down on, if it is to act when that finger lifts.
 * @type {Map<number, HTMLButtonElement>}
 */
const touchedButtons = new Map();

/**
 * @param {string} focus what the console wants keys for
 * @param {boolean} hasPad
 * @param {string[]} items four words for each control: its role, label, note and state
 */
function showControls(focus, hasPad, items) {
  /** @type {Map<string, HTMLElement[]>} */
  const places = new Map(Object.values(ROLES).map(([place]) => [place, []]));
  for (let index = 0; index * 4 < items.length; index++) {
    const [role = "", label = "", note = "", state = ""] = items.slice(index * 4, index * 4 + 4);
    const [place, tag] = ROLES[role] ?? ["rows", "p"];
    const control = document.createElement(tag);
    control.textContent = label;
    Object.assign(control.dataset, { role, note, state, index });
    places.get(place)?.push(control);
  }
  const oldTitle = sheet.querySelector("h1")?.textContent;
  for (const [id, controls] of places) updateChildren(element(id, HTMLElement), controls);

  const isTouch = root.classList.contains("touch");
  root.dataset["focus"] = focus;
  cross.hidden = buttons.hidden = !(isTouch && hasPad);
  for (const group of [words, arrows]) group.hidden = !(isTouch && group.firstChild);
  root.classList.toggle("has-pad", !cross.hidden);
  root.classList.toggle("has-arrows", !arrows.hidden);
  root.classList.toggle("has-words", !words.hidden);

  const title = sheet.querySelector("h1")?.textContent;
  sheet.hidden = title === undefined;
  sheet.classList.toggle("menu", sheet.querySelector("[data-role=choice]") !== null);
  if (title !== oldTitle) element("rows", HTMLDivElement).scrollTop = 0;
  sheet.querySelector("[data-state=selected]")?.scrollIntoView({ block: "nearest" });

  element("keyboard", HTMLButtonElement).hidden = hasPad && !isTyped(focus);
  if (typing.inputMode !== "none" && (!sheet.hidden || focus === "pad")) showKeyboard(false);
}

let wasTyped = false;

/** Whether the screen takes text. A menu leaves that as it was, so that no button moves. */
function isTyped(/** @type {string} */ focus) {
  if (focus !== "menu") wasTyped = focus !== "pad";
  return wasTyped;
}

/**
 * Keeps each child whose text is the same, since a finger or the focus may be on it.
 * @param {HTMLElement} parent
 * @param {HTMLElement[]} wanted
 */
function updateChildren(parent, wanted) {
  wanted.forEach((control, index) => {
    const old = parent.children[index];
    const isSame = old?.tagName === control.tagName && old.textContent === control.textContent;
    if (isSame && old instanceof HTMLElement) Object.assign(old.dataset, control.dataset);
    else if (old) old.replaceWith(control);
    else parent.append(control);
  });
  while (parent.children.length > wanted.length) parent.lastChild?.remove();
}

/** @param {HTMLButtonElement} button */
function activate(button) {
  const { index, text, code, control } = button.dataset;
  if (button.id === "keyboard") showKeyboard(typing.inputMode === "none");
  else if (button.id === "full-screen") toggleFullScreen();
  else if (text) {
    clearTyping();
    send(["text"], text);
  } else if (code) {
    clearTyping();
    for (const phase of ["down", "up"])
      send(["key", phase, code, control ?? code, false, control !== undefined, false]);
  } else if (index) {
    clearTyping();
    send(["press", index]);
    // The next tap must find the controls as this one has left them.
    send(["advance"]);
  }
}

/** A game's keys act as the finger lands, unless that finger may have come to scroll them. */
function actsAtOnce(/** @type {HTMLButtonElement} */ button) {
  if (words.contains(button)) return words.scrollHeight <= words.clientHeight;
  return arrows.contains(button) || button.dataset["state"] === "held";
}

/** @param {Event} event */
function buttonOf({ target }) {
  return target instanceof HTMLButtonElement && !target.dataset["key"] ? target : undefined;
}

/** A browser makes no click of a second finger's tap, so taps are read from the pointers. */
function onTap(/** @type {PointerEvent} */ event) {
  if (event.type === "pointerdown") {
    const button = event.button === 0 && buttonOf(event);
    if (!button) return;
    if (!actsAtOnce(button) || button.dataset["state"] === "held")
      touchedButtons.set(event.pointerId, button);
    if (actsAtOnce(button)) activate(button);
    return;
  }
  const button = touchedButtons.get(event.pointerId);
  touchedButtons.delete(event.pointerId);
  const isStillOn = document.elementFromPoint(event.clientX, event.clientY) === button;
  if (button?.dataset["state"] === "held") send(["release"]);
  else if (button && isStillOn && event.type === "pointerup") activate(button);
}

/** A click that no pointer made comes from a key or a screen reader. */
function onClick(/** @type {MouseEvent} */ event) {
  const button = buttonOf(event);
  if (!button || event.detail) return;
  activate(button);
  send(["release"]);
}

/** Keeps an iPhone's magnifier away from a long press, wherever nothing scrolls. */
function onTouchStart(/** @type {TouchEvent} */ event) {
  const button = buttonOf(event);
  const isOnGame = [stage, cross, buttons].some((part) => event.composedPath().includes(part));
  if (event.cancelable && (button ? actsAtOnce(button) : isOnGame)) event.preventDefault();
}
