// Starts the player, and connects the devices to it.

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
  stage.addEventListener("wheel", onWheel, { passive: false });
  root.addEventListener("pointerdown", onTap);
  addEventListener("pointerup", onTap);
  addEventListener("pointercancel", onTap);
  root.addEventListener("click", onClick);
  root.addEventListener("touchstart", onTouchStart, { passive: false });
  element("full-screen", HTMLButtonElement).hidden = !document.fullscreenEnabled;
}

function listen() {
  listenToPointers();
  for (const gesture of ["keydown", "pointerup", "touchend", "click"])
    addEventListener(gesture, wakeSpeaker, true);
  typing.addEventListener("keydown", onKey);
  typing.addEventListener("keyup", onKey);
  typing.addEventListener("input", onTyping);
  typing.addEventListener("compositionend", onTyping);
  typing.addEventListener("blur", () => {
    setKeyboardMode(false);
    send(["blur"]);
  });
  addEventListener("gamepadconnected", () => (hasGamepad = true));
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
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) send(["hide"]);
    else if (speaker) wakeSpeaker();
  });
  addEventListener("pagehide", (event) => send([event.persisted ? "hide" : "close"]));
  // For tests: runs a playtest whose files are in the storage, and answers with a `tested` event.
  addEventListener(
    "playtest",
    (event) => event instanceof CustomEvent && send(["playtest", event.detail]),
  );
  addEventListener("resize", fit);
  visualViewport?.addEventListener("resize", fit);
  visualViewport?.addEventListener("scroll", fit);
  new ResizeObserver(fit).observe(stage);
}

/** @typedef {{memory: {buffer: ArrayBuffer}, bytes(length: number): number, unpack(): number}} Unpacker */

/** Unpacks the console's page's two players, and returns the console's. */
async function unpackPlayers() {
  const { instance } = await WebAssembly.instantiate(await unpack("player"));
  const unpacker = /** @type {Unpacker} */ (/** @type {unknown} */ (instance.exports));
  const view = (/** @type {number} */ length) => {
    const address = unpacker.bytes(length);
    return new Uint8Array(unpacker.memory.buffer, address, length);
  };
  const packed = bytesOf("players");
  view(packed.length).set(packed);
  const both = view(unpacker.unpack());
  const end = 10 + Number(decoder.decode(both.subarray(0, 10)));
  smallPlayer = both.slice(10, end);
  return both.subarray(end);
}

async function start() {
  const game = element("game", HTMLScriptElement);
  const [code, contents] = await Promise.all([
    isGamePage ? unpack("player") : unpackPlayers(),
    unpack(isGamePage ? "game" : "lessons"),
  ]);
  const { instance } = await WebAssembly.instantiate(code, {
    page: { call, milliseconds: () => performance.now() },
  });
  player = /** @type {Player} */ (/** @type {unknown} */ (instance.exports));
  element("poster", HTMLDivElement).hidden = true;
  root.hidden = false;
  root.classList.toggle("touch", matchMedia("(pointer: coarse)").matches);
  clearTyping();
  // In a frame it waits for a click, since the reader may be typing in the page around it.
  if (window === top) typing.focus({ preventScroll: true });
  openStorage();
  const isApple = /Mac|iPhone|iPad/.test(navigator.userAgent);
  const { name = "", options = "" } = game.dataset;
  root.classList.toggle("bare", options.split(" ").includes("bare"));
  send(isGamePage ? ["start", isApple, name, options] : ["start", isApple], contents);
  fit();
  listen();
  tick();
}

// If this fails, the poster says what it needs.
start().catch((error) => console.warn(error));
