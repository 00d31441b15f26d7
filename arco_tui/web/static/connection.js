// The websocket to the server, which comes back by itself when it drops.

const FIRST_WAIT = 250; // milliseconds, as are the next three
const LONGEST_WAIT = 4000;
const PING_EVERY = 5000;
const PATIENCE = 12000;
const LONGEST_INPUT = 4000; // characters in one message; a long paste is split

export class Connection {
  #socket = null;
  #timer = 0;
  #wait = FIRST_WAIT;
  #pinged = 0;
  #tab = crypto.getRandomValues(new Uint32Array(4)).join("-");

  // `events` has onStart(), onOutput(bytes), onDropped() and onEnd({cause, message}).
  constructor(size, events) {
    this.size = size;
    this.events = events;
    setInterval(() => this.#ping(), PING_EVERY);
  }

  // With `again`, the server keeps us out if the game has since gone to another tab.
  open(again = false) {
    clearTimeout(this.#timer);
    this.#abandon();
    const address = new URL(location.href);
    address.protocol = location.protocol.replace("http", "ws");
    address.hash = "";
    for (const [name, value] of Object.entries({ ...this.size(), tab: this.#tab, again })) {
      address.searchParams.set(name, value);
    }
    const socket = (this.#socket = new WebSocket(address));
    let started = false;
    socket.binaryType = "arraybuffer";
    socket.onopen = () => this.resize();
    socket.onclose = () => this.#dropped();
    socket.onmessage = ({ data }) => {
      this.#pinged = 0;
      if (typeof data === "string") return this.#hear(...JSON.parse(data));
      if (!started) this.events.onStart();
      [started, this.#wait] = [true, FIRST_WAIT];
      this.events.onOutput(new Uint8Array(data));
    };
  }

  type(text) {
    const characters = [...text];
    for (let at = 0; at < characters.length; at += LONGEST_INPUT) {
      this.#send("stdin", characters.slice(at, at + LONGEST_INPUT).join(""));
    }
  }

  resize() {
    this.#send("resize", this.size());
  }

  #send(...message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  #hear(kind, ending) {
    if (kind !== "end") return;
    if (ending.cause === "passing") return this.#dropped();
    this.#abandon();
    this.events.onEnd(ending);
  }

  // A link that has died in a tunnel never says so.
  #ping() {
    if (!this.#socket) return;
    if (this.#pinged && Date.now() - this.#pinged > PATIENCE) return this.#dropped();
    this.#pinged ||= Date.now();
    this.#send("ping");
  }

  #dropped() {
    this.#abandon();
    this.events.onDropped();
    // At random, or all of a restarted server's players would come back at once.
    this.#timer = setTimeout(() => this.open(true), this.#wait * (0.5 + Math.random()));
    this.#wait = Math.min(2 * this.#wait, LONGEST_WAIT);
  }

  #abandon() {
    if (this.#socket) {
      Object.assign(this.#socket, { onopen: null, onclose: null, onmessage: null }).close();
    }
    [this.#socket, this.#pinged] = [null, 0];
  }
}
