// The socket to the host. A phone that sleeps drops it without a word, so silence counts as loss.

const VERSION = 2;
// In milliseconds. The host sends a beat every four seconds.
const SILENCE = 10_000;
const ANSWER = 2500;
const FIRST_PAUSE = 100;
const LONGEST_PAUSE = 1500;

export class Connection {
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {{number: number}[]} */
  #unheard = [];
  #number = 0;
  #pause = FIRST_PAUSE;
  #timer = 0;
  #wanted = false;
  #seat;

  /**
   * @param {object} seat
   * @param {() => object} seat.hello who is asking for a seat
   * @param {(message: FromHost) => void} seat.receive
   * @param {() => void} seat.lose called whenever it is about to try again
   * @param {() => boolean} seat.mayReconnect if not, it waits until the page is seen again
   */
  constructor(seat) {
    this.#seat = seat;
    const wake = () => document.hidden || this.reopen();
    document.addEventListener("visibilitychange", wake);
    window.addEventListener("online", wake);
    window.addEventListener("pageshow", (event) => event.persisted && wake());
  }

  /** Whether a request is still on its way. */
  get busy() {
    return this.#unheard.length > 0;
  }

  /** Connect, in place of any connection that there is. */
  open() {
    this.#hangUp();
    this.#wanted = true;
    const socket = new WebSocket(new URL("./", document.baseURI).href.replace(/^http/, "ws"));
    this.#socket = socket;
    socket.onopen = () => {
      const hello = { type: "hello", version: VERSION, ...this.#seat.hello() };
      for (const message of [hello, ...this.#unheard]) this.send(message);
    };
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = () => this.#retry();
    this.#after(SILENCE, () => this.#retry());
  }

  /** Connect afresh, unless it has been closed. */
  reopen() {
    if (this.#wanted) this.open();
  }

  close() {
    this.#wanted = false;
    this.#unheard = [];
    this.#hangUp();
  }

  /**
   * A request is sent again on every connection until a page has `heard` it, and counts once.
   * @param {object} request
   */
  ask(request) {
    const numbered = { ...request, number: ++this.#number };
    this.#unheard.push(numbered);
    if (this.send(numbered)) this.#after(ANSWER, () => this.#retry());
  }

  /** @param {object} message */
  send(message) {
    const open = this.#socket?.readyState === WebSocket.OPEN;
    if (open) this.#socket?.send(JSON.stringify(message));
    return open;
  }

  /** @param {FromHost} message */
  #receive(message) {
    this.#after(SILENCE, () => this.#retry());
    if (message.type === "page") {
      this.#pause = FIRST_PAUSE;
      this.#number = Math.max(this.#number, message.heard);
      this.#unheard = this.#unheard.filter((request) => request.number > message.heard);
    } else if (message.type === "farewell" && message.reason !== "paused") {
      this.close();
    }
    this.#seat.receive(message);
  }

  #retry() {
    this.#hangUp();
    this.#seat.lose();
    this.#after(this.#pause, () => this.#seat.mayReconnect() && this.open());
    this.#pause = Math.min(2 * this.#pause, LONGEST_PAUSE);
  }

  #hangUp() {
    clearTimeout(this.#timer);
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = undefined;
  }

  /**
   * @param {number} delay
   * @param {() => unknown} action
   */
  #after(delay, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, delay);
  }
}
