// The soft keyboard. It hides most of the game, so the text is typed into a line above it,
// which the game's field then mirrors.

const CLEAR = "\x1b[F\x15"; // End, and Ctrl+U
const JUST_TAPPED = 1500; // milliseconds

export class Typing {
  #form = document.getElementById("typing");
  #input = this.#form.querySelector("input");
  #button = document.getElementById("type");
  #field = null;
  #tap = { at: -Infinity };

  constructor(type, onClose) {
    this.#input.oninput = () => type(`${CLEAR}\x1b[200~${this.#input.value}\x1b[201~`);
    this.#input.onblur = () => {
      this.#form.hidden = true;
      onClose();
    };
    this.#form.onsubmit = (event) => {
      event.preventDefault();
      type("\r");
      this.#input.blur();
    };
    this.#form.querySelector("button").onclick = () => this.#input.blur();
    this.#button.onclick = () => this.#open();
  }

  get isOpen() {
    return !this.#form.hidden;
  }

  // The game's field that has the focus, as {x, y, width, text}, or null if none has.
  focusOn(field) {
    this.#field = field;
    this.#button.hidden = !field;
    if (!field) this.#input.blur();
    else if (performance.now() - this.#tap.at < JUST_TAPPED) this.#openIfTapped();
  }

  tapped(cell) {
    this.#tap = { ...cell, at: performance.now() };
    this.#openIfTapped();
  }

  #openIfTapped() {
    const [field, { x, y }] = [this.#field, this.#tap];
    if (field && y === field.y && x >= field.x && x < field.x + field.width) this.#open();
  }

  #open() {
    this.#tap = { at: -Infinity };
    if (!this.isOpen) this.#input.value = this.#field.text;
    this.#form.hidden = false;
    this.#input.focus();
  }
}
