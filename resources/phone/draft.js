// The tiles tapped so far. They light at once, and the game is told as soon as it can be.

import { recall, remember } from "./memory.js";

export class Draft {
  constructor(link) {
    this.link = link;
    // `of` is the moment that the taps belong to, and `run` the start of the game that has them.
    this.state = { of: "", run: "", taps: [], unsent: false, ...recall("draft") };
    // A category that was tapped, until the game has answered for it.
    this.choice = null;
    // The number of the message about the draft that the game has yet to answer.
    this.awaited = 0;
  }

  get taps() {
    return this.state.taps;
  }

  toggle(place) {
    const others = this.taps.filter((each) => each !== place);
    this.write(others.length < this.taps.length ? others : [...others, place]);
  }

  write(taps) {
    this.choice = null;
    this.change({ taps, unsent: true });
  }

  choose(category) {
    this.choice = { category, sent: false };
  }

  // Whatever was on its way may be lost. A game that was killed has lost more than that.
  reconnected(run) {
    this.awaited = 0;
    this.choice = this.choice && { ...this.choice, sent: false };
    const forgotten = run !== this.state.run && this.taps.length > 0;
    this.change({ run, unsent: this.state.unsent || forgotten });
  }

  // Takes the game's word for the letters, unless this phone has news for it.
  follow(view, answered) {
    if (this.awaited && answered >= this.awaited) {
      this.awaited = 0;
      if (this.choice && this.choice.sent) {
        this.choice = null;
      }
      this.change({ unsent: this.state.unsent && String(this.taps) !== this.inFlight });
    }
    if (!view.answering) {
      return;
    }
    const of = JSON.stringify([view.turn, view.name, view.given]);
    const same = String(view.taps) === String(this.taps);
    if (of !== this.state.of || (!view.writable && !same)) {
      this.choice = null;
      this.change({ of, taps: view.taps, unsent: false });
    } else if (!this.awaited && (same || !(this.state.unsent || this.choice))) {
      this.change({ taps: view.taps, unsent: false });
    }
  }

  // One message of letters is on its way at a time, so fast fingers cannot flood the game.
  flush(view) {
    if (!this.link.up || !view.answering) {
      return;
    }
    const about = { turn: view.turn, taps: this.taps };
    if (this.choice && !this.choice.sent) {
      this.choice.sent = true;
      this.send({ do: "choose", category: this.choice.category, ...about });
    } else if (this.state.unsent && !this.awaited) {
      this.send({ do: "write", ...about });
    }
  }

  send(message) {
    this.inFlight = String(this.taps);
    this.awaited = this.link.send(message);
  }

  change(changes) {
    const state = { ...this.state, ...changes };
    if (JSON.stringify(state) !== JSON.stringify(this.state)) {
      this.state = state;
      remember("draft", state);
    }
  }
}
