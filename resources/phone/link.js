// The way to the game: ordinary requests, one of which is held open until there is news.
// It comes back by itself, and is "up" only while the game answers.

import { recall, remember } from "./memory.js";

// In milliseconds.
const LOST_AFTER = 4500;
const FIRST_RETRY = 300;
const LONGEST_RETRY = 2000;

export class Link {
  // `listener` has three methods: opened(run), heard(news) and lost(farewell).
  constructor(listener) {
    this.listener = listener;
    this.tab = Math.random().toString(36).slice(2);
    // One for each hello. Ending it ends all its requests.
    this.visit = null;
    this.up = false;
    this.wanted = false;
    this.invitation = {};
    this.number = 0;
    this.version = 0;
    this.heardAt = 0;
    this.queue = Promise.resolve();
    this.retry = FIRST_RETRY;
    this.retryTimer = 0;
  }

  // `invitation` has the QR code's `key`, or the `code` that was typed.
  async open(invitation) {
    this.invitation = invitation || this.invitation;
    this.wanted = true;
    this.drop();
    const visit = new AbortController();
    this.visit = visit;
    this.version = 0;
    await this.exchange(visit, { do: "hello", number: this.number, ...this.invitation });
    while (visit === this.visit) {
      await this.exchange(visit, { do: "listen" });
    }
  }

  // Messages go one at a time, so they arrive in order. Gives this one's number, which the game
  // repeats once it has dealt with it.
  send(message) {
    const [visit, number] = [this.visit, ++this.number];
    this.queue = this.queue.then(() => this.exchange(visit, { ...message, number }));
    return number;
  }

  wake() {
    // Not performance.now(), which stands still while some phones sleep.
    if (this.wanted && (!this.up || Math.abs(Date.now() - this.heardAt) > LOST_AFTER)) {
      this.listener.lost("");
      this.open();
    }
  }

  async exchange(visit, message) {
    const timer = setTimeout(() => visit.abort(), LOST_AFTER);
    const signature = { token: recall("token") || "", tab: this.tab, seen: this.version };
    const news = await fetch("talk", {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ ...message, ...signature }),
      signal: visit.signal,
    })
      .then((response) => response.json())
      .catch(() => null);
    clearTimeout(timer);
    if (visit === this.visit) {
      this.hear(news);
    }
  }

  hear(news) {
    if (!news || news.farewell === "say-hello") {
      this.lose("");
    } else if (news.farewell) {
      this.wanted = news.farewell === "closed";
      this.invitation = {};
      this.lose(news.farewell);
    } else {
      this.heardAt = Date.now();
      this.up = true;
      this.retry = FIRST_RETRY;
      if (news.token) {
        this.invitation = {};
        remember("token", news.token);
        this.listener.opened(news.run);
      }
      // The two kinds of request can cross, so an answer may be older than the last.
      const stale = news.version < this.version;
      this.version = news.view && !stale ? news.version : this.version;
      this.listener.heard(stale ? { ...news, view: null } : news);
    }
  }

  lose(farewell) {
    this.drop();
    this.listener.lost(farewell);
    // A hidden page tries again when it is looked at, and so takes no seat from another tab.
    if (this.wanted && !document.hidden) {
      this.retryTimer = setTimeout(() => this.open(), this.retry);
      this.retry = Math.min(2 * this.retry, LONGEST_RETRY);
    }
  }

  drop() {
    const visit = this.visit;
    clearTimeout(this.retryTimer);
    this.visit = null;
    this.up = false;
    if (visit) {
      visit.abort();
    }
  }
}
