// A message over the game, with a button, a link, both or neither.

const cover = document.getElementById("notice");
const [text, button, link] = cover.firstElementChild.children;

export function showNotice(message, { action, go } = {}) {
  text.textContent = message;
  button.hidden = !action;
  link.hidden = !go;
  if (action) [button.textContent, button.onclick] = action;
  if (go) [link.textContent, link.href] = go;
  cover.hidden = false;
  // Not a button, or a key that was meant for the game would press it.
  if (action || go) document.activeElement.blur();
}

export function hideNotice() {
  cover.hidden = true;
}
