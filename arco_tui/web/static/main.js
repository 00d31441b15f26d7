// The game's page: it joins the terminal, the connection and the touch screen.

import { Connection } from "./connection.js";
import { fit } from "./fit.js";
import { hideNotice, showNotice } from "./notice.js";
import { FONT, openTerminal } from "./terminal.js";
import { offerFullScreen, watchTouches } from "./touch.js";
import { Typing } from "./typing.js";

const FROM_THE_GAME = 7770; // the escape sequence of ui/terminal/page.py
const isReplay = "replay" in document.getElementById("game").dataset;

// textual-serve's client would act on other parameters.
const step = new URLSearchParams(location.search).get("step");
const query = step ? `?${new URLSearchParams({ step })}` : "";
history.replaceState(null, "", location.pathname + query);

// The terminal measures its font once, so that must have come.
await Promise.allSettled([`1em ${FONT}`, `bold 1em ${FONT}`].map((f) => document.fonts.load(f)));

export const terminal = await openTerminal();
const room = document.getElementById("screen");
fit(terminal, room);

const connection = new Connection(() => ({ width: terminal.cols, height: terminal.rows }), {
  onStart() {
    terminal.write("\x1bc"); // a reset, in its turn after all that the last session sent
    typing.focusOn(null);
    resume();
  },
  onOutput: (bytes) => terminal.write(bytes),
  onDropped: () => showNotice("The connection is lost. Trying again…"),
  onEnd: explain,
});
const type = (text) => connection.type(text);
const typing = new Typing(type, () => {
  refit();
  terminal.focus();
});

const requests = {
  field: (field) => typing.focusOn(field),
  at: (path) => isReplay || history.replaceState(null, "", path),
  go: (path) => location.assign(path),
  download: (href) => Object.assign(document.createElement("a"), { href, download: "" }).click(),
  async copy(text) {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      showNotice(text, { action: ["Close", resume] }); // where it can be selected
    }
  },
};

// A soft keyboard can shrink the window, and the game beneath it should stay as it is.
function refit() {
  if (!typing.isOpen) fit(terminal, room);
}

function resume() {
  hideNotice();
  terminal.focus();
}

function explain({ cause, message }) {
  const again = (label) => [label, () => connection.open()];
  if (isReplay) {
    const go = ["Play Arco", "/"];
    showNotice(message || document.title, { action: again("Watch again"), go });
  } else if (cause === "moved") {
    showNotice(message, { action: again("Play here") });
  } else if (cause === "private") {
    const next = new URLSearchParams({ next: location.pathname });
    location.replace(`/link?${next}`);
  } else {
    showNotice(message || "Thank you for playing.", { action: again("Back to the game") });
  }
}

terminal.onData(type);
terminal.onResize(() => connection.resize());
terminal.parser.registerOscHandler(FROM_THE_GAME, (payload) => {
  const [name, value] = JSON.parse(payload);
  requests[name](value);
  return true;
});
new ResizeObserver(refit).observe(room);
watchTouches(terminal, type, (cell) => typing.tapped(cell));
offerFullScreen();
connection.open();
