// A WebSocket that comes back by itself, after a locked phone, a lost network or a restart.

const RETRY_DELAYS = [200, 500, 1000, 2000];
const BUSY_DELAY = 5000;
const PING_EVERY = 10000;
const PATIENCE = 8000;
const PART_BYTES = 128 * 1024;
const LINE_BREAK = 10;
const BETWEEN_PIECES = ' class="';

function unpack(data) {
  if (typeof data === "string") return [JSON.parse(data), []];
  const bytes = new Uint8Array(data);
  const end = bytes.indexOf(LINE_BREAK);
  return [JSON.parse(new TextDecoder().decode(bytes.subarray(0, end))), [bytes.subarray(end + 1)]];
}

/** Gives the function that sends. What is sent while the socket is down is dropped, not queued. */
function lastingSocket(url, { onOpen, onMessage, onLost }) {
  let socket = null;
  let failures = 0;
  let isRefused = false;
  let pieces = [];
  let retry, deadline;

  function open() {
    clearTimeout(retry);
    socket = Object.assign(new WebSocket(url), { binaryType: "arraybuffer" });
    socket.onopen = onOpen;
    socket.onclose = () => lose();
    socket.onmessage = ({ data }) => hear(...unpack(data));
    expectAnswer();
  }

  function hear(message, buffers) {
    clearTimeout(deadline);
    deadline = null;
    failures = 0;
    if (message.frame) message.frame.html = wholePage(message.frame.html);
    onMessage(message, buffers);
    if (!message.refused) return;
    isRefused = !message.retry;
    lose(BUSY_DELAY);
  }

  /** A number stands for that piece of the page before. A new socket's first page has none. */
  function wholePage(sent) {
    pieces = sent.map((piece) => (typeof piece === "number" ? pieces[piece] : piece));
    return pieces.join(BETWEEN_PIECES);
  }

  /** A dead connection can look open for minutes. A slow one gets longer each time. */
  function expectAnswer() {
    deadline ??= setTimeout(() => lose(), PATIENCE * Math.min(1 + failures, 3));
  }

  function lose(delay = RETRY_DELAYS[Math.min(failures++, RETRY_DELAYS.length - 1)]) {
    clearTimeout(deadline);
    deadline = socket.onopen = socket.onclose = socket.onmessage = null;
    socket.close();
    socket = null;
    onLost();
    if (!isRefused) retry = setTimeout(open, delay * (1 + Math.random() / 2));
  }

  function send(message, buffers) {
    if (socket?.readyState !== WebSocket.OPEN) return;
    if (buffers?.length) sendFile(message, new Blob(buffers));
    else socket.send(JSON.stringify(message));
    if (message.ping || message.tapped) expectAnswer();
  }

  /** The message itself goes with the last part. */
  function sendFile(message, file) {
    for (let start = 0; start <= file.size; start += PART_BYTES) {
      const head = start + PART_BYTES > file.size ? message : { part: true };
      socket.send(new Blob([JSON.stringify(head), "\n", file.slice(start, start + PART_BYTES)]));
    }
  }

  function check() {
    if (socket) send({ ping: true });
    else if (!isRefused) open();
  }

  setInterval(() => send({ ping: true }), PING_EVERY);
  document.addEventListener("visibilitychange", () => document.hidden || check());
  window.addEventListener("online", check);
  window.addEventListener("offline", () => socket && lose());
  open();
  return send;
}
