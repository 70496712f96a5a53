// The phone's page. It shows what the game sends and passes on taps: every rule is the game's.

import { Draft } from "./draft.js";
import { Link } from "./link.js";
import { onPress } from "./press.js";
import * as screen from "./screen.js";

const { part } = screen;
// In milliseconds.
const CLOCK_BEAT = 200;
const TEXTS_RETRY = 1000;
const REFUSALS = ["short-code", "old-link", "wrong-code", "code-locked", "full", "sent-away"];

let texts = null;
let view = {};
let clock = null;
let farewell = "";
let everLost = false;

const link = new Link({
  opened(run) {
    draft.reconnected(run);
  },
  heard(news) {
    farewell = "";
    // Nobody reads the rules while the sand starts running.
    if (news.view && news.view.answering && !view.answering) {
      showMenu(false);
    }
    view = news.view || view;
    clock = news.clock && { ...news.clock, heardAt: Date.now() };
    draft.follow(view, news.answered);
    if (news.view && texts && view.language !== texts.language) {
      fetchTexts();
    }
    update();
  },
  lost(reason) {
    everLost = true;
    farewell = reason || (farewell === "closed" ? farewell : "");
    if (reason) {
      view = {};
      clock = null;
    }
    update();
  },
});
const draft = new Draft(link);

function saying() {
  if (farewell) {
    const tone = REFUSALS.includes(farewell) ? "error" : "";
    return { line: texts.welcome, note: texts[farewell], tone };
  }
  const sending = draft.choice && view.answering ? texts.sending : "";
  if (!link.up) {
    const trouble = { note: texts.offline, tone: "error" };
    return { line: sending || texts.connecting, ...(everLost ? trouble : {}) };
  }
  return sending ? { line: sending } : view;
}

function scene() {
  if (!view.rows) {
    return "joining";
  }
  return view.tiles.length ? "searching" : view.board.length ? "counted" : "waiting";
}

function showMenu(open) {
  part("menu").hidden = !open;
  part("main").hidden = open;
  part("open-menu").setAttribute("aria-expanded", open);
  part("own-name").value = view.name || "";
}

function update() {
  draft.flush(view);
  if (!texts) {
    return;
  }
  part("door").hidden = farewell !== "needs-code" && !REFUSALS.includes(farewell);
  part("play-here").hidden = farewell !== "other-tab";
  part("renaming").hidden = !view.own_actions;
  if (part("main").className !== scene()) {
    part("main").className = scene();
    window.scrollTo(0, 0);
  }
  screen.showHeader(view);
  screen.showSaying(saying());
  screen.showNames(view, texts, take);
  screen.showTiles(view, view.answering ? draft.taps : [], tap);
  screen.showBoard(view);
  screen.showSheet(view, link.up || String(view.taps) === String(draft.taps), choose);
  screen.showActions(part("actions"), view.actions, link.up, act);
  screen.showActions(part("own-actions"), view.own_actions, link.up, act);
  screen.showClock(clock, texts);
}

function tap(place) {
  draft.toggle(place);
  update();
}

function write(taps) {
  draft.write(taps);
  update();
}

function choose(category) {
  draft.choose(category);
  update();
}

function take(name) {
  act("take", name);
}

function act(verb, name) {
  if (link.up) {
    link.send({ do: verb, turn: view.turn, name });
    showMenu(false);
  }
}

function fetchTexts() {
  fetch("texts.json")
    .then((response) => response.json())
    .then((fetched) => {
      texts = fetched;
      screen.showTexts(texts);
      update();
    })
    .catch(() => setTimeout(fetchTexts, TEXTS_RETRY));
}

// The key is taken out of the address, so that a shared link or a bookmark does not carry it.
function join() {
  const key = location.hash.slice(1, 65);
  history.replaceState(null, "", location.pathname);
  link.open({ key });
}

function onSubmit(id, action) {
  part(id).addEventListener("submit", (event) => {
    const field = part(id).querySelector("input");
    event.preventDefault();
    action(field.value);
    field.value = "";
    field.blur();
  });
}

function wake() {
  if (document.hidden) {
    return;
  }
  if (farewell === "other-tab") {
    link.open();
  } else if (everLost || link.up) {
    link.wake();
  }
}

onSubmit("door", (code) => link.open({ code: code.replace(/\s/g, "") }));
onSubmit("newcomer", take);
onSubmit("renaming", (name) => act("rename", name));
onPress(part("open-menu"), () => showMenu(part("menu").hidden));
onPress(part("close-menu"), () => showMenu(false));
part("play-here").addEventListener("click", () => link.open());
onPress(part("erase"), () => write(draft.taps.slice(0, -1)));
onPress(part("clear"), () => write([]));
document.addEventListener("visibilitychange", wake);
window.addEventListener("pageshow", wake);
window.addEventListener("online", wake);
window.addEventListener("hashchange", join);
setInterval(() => texts && screen.showClock(clock, texts), CLOCK_BEAT);
fetchTexts();
join();
