// A finger, told to the game as a mouse. Only the game knows what is under it, and so whether
// it clicks, points, drags or scrolls: see ui/widgets/touches.py.

import { cellOf } from "./fit.js";

const HOLD = 350; // milliseconds
const WOBBLE = 9; // pixels that a tap may move
const BUTTON = { right: 2, none: 3, swipe: 8, tap: 12, held: 24, moving: 32 };
const KEYS = {
  escape: "\x1b",
  help: "\x1bOP",
  commands: "\x10",
  tab: "\t",
  enter: "\r",
  up: "\x1b[A",
  down: "\x1b[B",
  right: "\x1b[C",
  left: "\x1b[D",
};

export function watchTouches(terminal, type, onTap) {
  const surface = document.getElementById("screen");
  let finger = null;
  let last = { x: 0, y: 0 };

  const report = (button, { x, y }, end = "M") => type(`\x1b[<${button};${x + 1};${y + 1}${end}`);
  const point = (cell) => report(BUTTON.none + BUTTON.moving, cell);
  const click = (button, cell) => ["M", "m"].forEach((end) => report(button, cell, end));
  const own = (event) => [...event.changedTouches].find((each) => each.identifier === finger?.id);

  function cellUnder({ clientX, clientY }) {
    const { left, top, width, height } = cellOf(terminal);
    const within = (at, count) => Math.min(Math.max(Math.floor(at), 0), count - 1);
    const x = within((clientX - left) / width, terminal.cols);
    return { x, y: within((clientY - top) / height, terminal.rows) };
  }

  function start({ changedTouches: [touch] }) {
    if (finger) return;
    last = cellUnder(touch);
    const { identifier: id, clientX, clientY } = touch;
    finger = { id, clientX, clientY, held: false, button: null };
    finger.timer = setTimeout(() => {
      finger.held = true;
      point(last);
    }, HOLD);
  }

  function move(event) {
    const touch = own(event);
    if (!touch) return;
    if (finger.button === null) {
      const moved = Math.hypot(touch.clientX - finger.clientX, touch.clientY - finger.clientY);
      if (moved < WOBBLE) return;
      clearTimeout(finger.timer);
      finger.button = finger.held ? BUTTON.held : BUTTON.swipe;
      report(finger.button, last);
    }
    const cell = cellUnder(touch);
    if (cell.x !== last.x || cell.y !== last.y) report(finger.button + BUTTON.moving, cell);
    last = cell;
  }

  function end(event) {
    if (!own(event)) return;
    clearTimeout(finger.timer);
    if (finger.button !== null) {
      report(finger.button, last, "m");
    } else if (!finger.held && event.type === "touchend") {
      report(BUTTON.tap, last);
      onTap(last);
    }
    finger = null;
  }

  const handlers = { touchstart: start, touchmove: move, touchend: end, touchcancel: end };
  for (const [name, handle] of Object.entries(handlers)) {
    const listener = (event) => {
      // Or the browser would add a click of its own, and xterm.js would raise the keyboard.
      if (event.cancelable) event.preventDefault();
      event.stopPropagation();
      handle(event);
    };
    surface.addEventListener(name, listener, { capture: true, passive: false });
  }

  for (const button of document.querySelectorAll("#bar [data-key]")) {
    const key = KEYS[button.dataset.key];
    button.onclick = () => (key ? type(key) : click(BUTTON.right, last));
  }
  // A hardware keyboard must go on reaching the game.
  document.getElementById("bar").onmousedown = (event) => event.preventDefault();
  if (matchMedia("(any-pointer: coarse)").matches) terminal.textarea.inputMode = "none";
}

export function offerFullScreen() {
  const button = document.getElementById("fill");
  button.hidden = !document.fullscreenEnabled;
  button.onclick = () =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
}
