// The browser's storage, or a stand-in where there is none.

/** @type {Map<string, string>} */
const memoryOnly = new Map();
/** @type {Pick<Storage, "getItem" | "setItem" | "removeItem">} */
let storage = {
  getItem: (key) => memoryOnly.get(key) ?? null,
  setItem: (key, value) => void memoryOnly.set(key, value),
  removeItem: (key) => void memoryOnly.delete(key),
};
let hasAskedToLast = false;
let storedKeys = () => [...memoryOnly.keys()];

/** @param {string} text */
function noteStorage(text) {
  const note = element("storage", HTMLParagraphElement);
  note.textContent = text;
  note.hidden = false;
  note.onclick = () => (note.hidden = true);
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
    if (!isGamePage && key.endsWith(".bas")) void askForLastingStorage();
    return "kept";
  } catch {
    noteStorage("This browser's storage is full or refused, so nothing new is kept.");
    return null;
  }
}

/** Some browsers ask the user, so this waits until there is a program to keep. */
async function askForLastingStorage() {
  if (hasAskedToLast || memoryOnly.size) return;
  hasAskedToLast = true;
  const isLasting = await navigator.storage?.persist?.().catch(() => false);
  if (!isLasting && element("storage", HTMLParagraphElement).hidden) {
    noteStorage("This browser may erase your programs, even after a week away. Download a copy. ✕");
  }
}
