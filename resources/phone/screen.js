// Draws what the game has sent. Every text goes in as text, never as markup.

import { onPress } from "./press.js";

const TILES_ON_A_DIE = 4;
const CLASSIC_ROWS = 8;
const LAST_SECONDS = 10;
// In milliseconds: a button that has just appeared, or been pressed, ignores a double tap.
const SETTLING = 450;

export const part = (id) => document.getElementById(id);

function element(tag, className, text) {
  const made = document.createElement(tag);
  made.className = className;
  made.textContent = text || "";
  return made;
}

function button(className, action) {
  const made = element("button", className);
  made.type = "button";
  onPress(made, action);
  return made;
}

function emblem(name) {
  const made = element("img", "emblem");
  made.alt = "";
  made.src = `emblems/${name}.svg`;
  return made;
}

function say(node, text) {
  if (node.textContent !== text) {
    node.textContent = text;
  }
}

// Makes the children again only if what they stand for has changed, so the focus stays put.
function fill(node, items, make) {
  const signature = JSON.stringify(items);
  if (node.dataset.holds === signature) {
    return false;
  }
  node.dataset.holds = signature;
  node.textContent = "";
  items.forEach((item, index) => node.appendChild(make(item, index)));
  return true;
}

export function showTexts(texts) {
  document.documentElement.lang = texts.language;
  document.querySelectorAll("[data-text]").forEach((node) => say(node, texts[node.dataset.text]));
  document.querySelectorAll("[data-label]").forEach((node) => {
    node.setAttribute("aria-label", texts[node.dataset.label]);
  });
}

export function showSaying({ line, note, tone }) {
  say(part("line"), line || "");
  say(part("note"), note || "");
  part("saying").className = tone || "";
}

export function showHeader(view) {
  say(part("name"), view.name || document.title);
  say(part("title"), view.title || "");
  part("emblem").hidden = !view.emblem;
  fill(part("emblem"), view.emblem ? [view.emblem] : [], emblem);
}

export function showNames(view, texts, take) {
  const names = view.names || [];
  part("names").hidden = !names.length;
  part("newcomer").hidden = !view.may_add;
  fill(part("names"), names, (person) => {
    const made = button(person.free ? "primary" : "", () => take(person.name));
    made.appendChild(emblem(person.emblem));
    made.appendChild(element("bdi", "", person.name));
    if (!person.free) {
      made.appendChild(element("small", "", texts.taken));
    }
    return made;
  });
}

export function showTiles(view, taps, tap) {
  const tiles = view.tiles || [];
  const dice = tiles
    .filter((_, place) => place % TILES_ON_A_DIE === 0)
    .map((_, die) => tiles.slice(die * TILES_ON_A_DIE, (die + 1) * TILES_ON_A_DIE));
  part("tiles").hidden = !tiles.length;
  part("draft").hidden = !view.answering;
  fill(part("tiles"), dice, (face, die) => {
    const made = element("div", "die");
    face.forEach((tile, index) => {
      const key = button(`tile ${tile.colour}`, () => tap(die * TILES_ON_A_DIE + index));
      key.setAttribute("aria-label", tile.label);
      key.appendChild(element("span", "letter", tile.letter));
      key.appendChild(element("span", "value", tile.value === null ? "" : String(tile.value)));
      made.appendChild(key);
    });
    return made;
  });
  document.querySelectorAll(".tile").forEach((key, place) => {
    key.setAttribute("aria-pressed", taps.includes(place));
    key.disabled = !view.writable;
  });
  const word = taps.map((place) => tiles[place]).filter(Boolean);
  fill(part("word"), word, (tile) => element("span", tile.colour, tile.letter));
  part("word").dataset.given = view.given_word || "";
  part("word").classList.toggle("long", word.length > 8);
  part("erase").disabled = part("clear").disabled = !view.writable || !word.length;
}

export function showSheet(view, current, choose) {
  const rows = view.rows || [];
  part("sheet").hidden = !rows.length;
  part("rows").className = rows.length < CLASSIC_ROWS ? "short" : "";
  const categories = rows.map((row) => row.category);
  fill(part("rows"), categories, (category) => {
    const made = button("", () => choose(category));
    made.dataset.category = category;
    ["category", "multiplier", "entry", "points"].forEach((name) => {
      made.appendChild(element("span", name));
    });
    return made;
  });
  rows.forEach((row, index) => {
    const cell = part("rows").children[index];
    // Points are those of the letters that the game has heard of.
    const outdated = !current && (row.state === "fits" || row.state === "best");
    const texts = [row.name, row.multiplier, row.word, outdated ? "" : row.points];
    texts.forEach((text, place) => say(cell.children[place], text));
    cell.className = `row ${outdated ? "open" : row.state}${row.word ? " written" : ""}`;
    cell.classList.toggle("struck", row.struck);
    cell.disabled = !view.answering || row.state === "filled";
    cell.setAttribute("aria-label", outdated ? row.name : row.label);
  });
  say(part("bonus"), view.bonus || "");
  say(part("total"), view.total || "");
}

export function showBoard(view) {
  const rows = view.board || [];
  part("board").hidden = !rows.length;
  part("board").className = view.podium ? "podium" : "";
  fill(part("board"), rows, (row) => {
    const made = element("li", `rank-${row.rank}${row.own ? " own" : ""}`);
    made.appendChild(element("span", "rank", String(row.rank)));
    made.appendChild(emblem(row.emblem));
    made.appendChild(element("bdi", "player", row.name));
    if (row.word) {
      const played = made.appendChild(element("span", "played"));
      played.appendChild(element(row.struck ? "s" : "b", "", row.word));
      played.append(" ", element("span", "detail", row.detail));
    }
    made.appendChild(element("strong", "total", String(row.total)));
    return made;
  });
}

function settle(key) {
  key.setAttribute("aria-disabled", "true");
  setTimeout(() => key.removeAttribute("aria-disabled"), SETTLING);
}

export function showActions(node, actions, usable, act) {
  const changed = fill(node, actions || [], (action) => {
    const made = button(action.primary ? "primary" : "", () => {
      settle(made);
      act(action.do, action.name);
    });
    made.dataset.action = action.do;
    made.textContent = action.caption;
    return made;
  });
  if (changed) {
    Array.from(node.children).forEach(settle);
  }
  Array.from(node.children).forEach((each) => {
    each.disabled = !usable;
  });
}

export function showClock(clock, texts) {
  part("time").hidden = part("sand").hidden = !clock;
  const passed = clock ? (Date.now() - clock.heardAt) / 1000 : 0;
  const left = clock ? Math.max(0, clock.left - Math.max(0, passed)) : 0;
  const seconds = Math.ceil(left);
  const urgent = Boolean(clock) && seconds <= LAST_SECONDS;
  say(part("time"), `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
  part("sand-left").style.transform = `scaleX(${clock ? left / clock.length : 0})`;
  document.body.classList.toggle("urgent", urgent);
  say(part("alert"), urgent && clock.length > LAST_SECONDS ? texts["last-seconds"] : "");
}
