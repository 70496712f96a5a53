// The tiles tapped so far, and the category if one was. They show at once, outlive a reload, and
// are sent until the game has answered for them.

import { recall, remember } from "./memory.js";

const NOTHING = { turn: "", taps: [], category: "", unsent: false };

export class Draft {
  constructor(link) {
    this.link = link;
    // `turn` is the moment that the taps belong to, and `run` the start of the game that has them.
    this.state = { ...NOTHING, run: "", ...recall("draft") };
    // The message that the game has yet to answer: its number, and the state that it told of.
    this.awaited = null;
  }

  get taps() {
    return this.state.taps;
  }

  get choice() {
    return this.state.category;
  }

  toggle(place) {
    const others = this.taps.filter((each) => each !== place);
    this.write(others.length < this.taps.length ? others : [...others, place]);
  }

  write(taps) {
    this.change({ taps, category: "", unsent: true });
  }

  choose(category) {
    this.change({ category, unsent: true });
  }

  // Whatever was on its way may be lost. A game that was killed has lost more than that.
  reconnected(run) {
    const forgotten = run !== this.state.run && this.taps.length > 0;
    this.awaited = null;
    this.change({ run, unsent: this.state.unsent || forgotten });
  }

  // Takes the game's word for the letters, unless this phone has news for it.
  follow(view, answered) {
    if (this.awaited && answered >= this.awaited.number) {
      // A game that is paused takes nothing.
      if (this.awaited.state === this.state && !view.paused) {
        this.change({ category: "", unsent: false });
      }
      this.awaited = null;
    }
    if (view.names) {
      this.change(NOTHING);
    } else if (isOpen(view) && !this.state.unsent) {
      this.change({ turn: view.turn, taps: view.taps });
    }
  }

  // One message is on its way at a time, so fast fingers cannot flood the game. One whose round is
  // over goes all the same, for the game to say that it came too late.
  flush(view) {
    const { turn, taps, category, unsent } = this.state;
    if (unsent && this.link.up && isOpen(view) && !this.awaited) {
      const message = category ? { do: "choose", category } : { do: "write" };
      this.awaited = { number: this.link.send({ ...message, turn, taps }), state: this.state };
    }
  }

  change(changes) {
    const state = { ...this.state, ...changes };
    if (JSON.stringify(state) !== JSON.stringify(this.state)) {
      this.state = state;
      remember("draft", state);
    }
  }
}

function isOpen(view) {
  return Boolean(view.turn) && !view.paused;
}
