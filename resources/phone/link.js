// The connection to the game. It comes back by itself, and is "up" only while the game answers.

import { recall, remember } from "./memory.js";

// In milliseconds.
const BEAT = 500;
const PING_AFTER = 1500;
const LOST_AFTER = 4500;
const FIRST_RETRY = 300;
const LONGEST_RETRY = 2000;

export class Link {
  // `listener` has three methods: opened(run), heard(news) and lost(farewell).
  constructor(listener) {
    this.listener = listener;
    this.socket = null;
    this.up = false;
    this.wanted = false;
    this.code = "";
    this.number = 0;
    this.heardAt = 0;
    this.retry = FIRST_RETRY;
    this.retryTimer = 0;
    setInterval(() => this.beat(), BEAT);
  }

  open(code) {
    this.code = code || this.code;
    this.wanted = true;
    this.drop();
    const socket = new WebSocket(`ws://${location.host}/socket`);
    this.socket = socket;
    this.number = 0;
    // Not performance.now(), which stands still while some phones sleep.
    this.heardAt = Date.now();
    socket.onopen = () => {
      socket.send(JSON.stringify({ do: "hello", token: recall("token") || "", code: this.code }));
    };
    socket.onmessage = (event) => this.hear(JSON.parse(event.data));
    socket.onclose = () => this.lose();
  }

  // Gives the message's number, which the game repeats once it has dealt with it.
  send(message) {
    this.number += 1;
    this.socket.send(JSON.stringify({ ...message, number: this.number }));
    return this.number;
  }

  wake() {
    if (this.wanted && (!this.up || this.silence() > LOST_AFTER)) {
      this.listener.lost("");
      this.open();
    }
  }

  silence() {
    return Math.abs(Date.now() - this.heardAt);
  }

  hear(news) {
    this.heardAt = Date.now();
    if (news.farewell) {
      this.wanted = news.farewell === "closed";
      this.code = "";
      this.lose(news.farewell);
    } else if (news.token) {
      remember("token", news.token);
      this.listener.opened(news.run);
    } else {
      this.up = true;
      this.retry = FIRST_RETRY;
      this.listener.heard(news);
    }
  }

  beat() {
    if (this.socket && this.silence() > LOST_AFTER) {
      this.lose();
    } else if (this.up && this.silence() > PING_AFTER) {
      this.send({ do: "ping" });
    }
  }

  lose(farewell) {
    this.drop();
    this.listener.lost(farewell || "");
    // A hidden page tries again when it is looked at, and so takes no seat from another tab.
    if (this.wanted && !document.hidden) {
      this.retryTimer = setTimeout(() => this.open(), this.retry);
      this.retry = Math.min(2 * this.retry, LONGEST_RETRY);
    }
  }

  drop() {
    const socket = this.socket;
    clearTimeout(this.retryTimer);
    this.socket = null;
    this.up = false;
    if (socket) {
      socket.onopen = socket.onmessage = socket.onclose = null;
      socket.close();
    }
  }
}
