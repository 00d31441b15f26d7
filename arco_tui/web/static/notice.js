// A message over the game, with a button, a link, both or neither.

const game = document.getElementById("game");
const cover = document.getElementById("notice");
const [text, button, link] = cover.firstElementChild.children;

export function showNotice(message, { action, go } = {}) {
  text.textContent = message;
  button.hidden = !action;
  link.hidden = !go;
  if (action) [button.textContent, button.onclick] = action;
  if (go) [link.textContent, link.href] = go;
  cover.hidden = false;
  game.inert = true;
  cover.focus(); // not its button, which a key that was meant for the game would press
}

export function hideNotice() {
  cover.hidden = true;
  game.inert = false;
}
