// The xterm.js terminal inside textual-serve's client, which is all that we use of that script.
// The client offers no way to reach it, so only this file knows how the client is built.

export const FONT = '"Arco Mono", monospace';

const startClient = window.onload;
window.onload = null;

export async function openTerminal() {
  await distrustFalsePixels();
  const client = catchClient();
  client.socket = { send() {} }; // the client would write to its own websocket
  window.onresize = null;
  client.weblinksAddon.dispose(); // a player's name must not become a link
  const { terminal } = client;
  terminal.options.fontFamily = FONT;
  terminal.attachCustomKeyEventHandler((event) => !isBrowsers(event));
  terminal.element.addEventListener("contextmenu", (event) => event.preventDefault());
  return terminal;
}

// It makes itself as the page loads, keeps no name for itself, and connects at once. So we run
// that step ourselves, and catch it as it sets the first of its fields that is its alone.
function catchClient() {
  let client;
  Object.defineProperty(Object.prototype, "websocket_url", {
    configurable: true,
    set() {
      client = Object.assign(this, { connect() {}, fit() {} });
      // It would start a WebGL renderer, which is slow to do, only to replace it at once.
      const unused = { activate() {}, dispose() {} };
      Object.defineProperty(client, "webglAddon", { get: () => unused, set() {} });
    },
  });
  try {
    startClient();
  } finally {
    delete Object.prototype.websocket_url;
  }
  return client;
}

// A desktop browser that imitates a phone counts a box's device pixels wrongly, and xterm.js would
// size its canvas by them. Without that count it does as it must in Safari, and works them out.
async function distrustFalsePixels() {
  const [entry] = await new Promise((resolve) => {
    new ResizeObserver(resolve).observe(document.documentElement);
  });
  const counted = entry.devicePixelContentBoxSize?.[0].inlineSize;
  if (Math.abs(counted - entry.contentRect.width * devicePixelRatio) > 2) {
    delete ResizeObserverEntry.prototype.devicePixelContentBoxSize;
  }
}

// Pasting, reloading, zooming, the address bar and the browser's function keys.
function isBrowsers({ key, ctrlKey, metaKey }) {
  const held = ctrlKey || metaKey;
  return ["F5", "F11", "F12"].includes(key) || (held && /^[vrl0+=-]$/i.test(key));
}
