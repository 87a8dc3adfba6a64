// The least that a device needs. The sentences and the moves come from the referee.
/** @import { Notice, Table } from "../src/protocol.ts" */
/**
 * @typedef {{ place: number, players: number[], score: number }} Standing
 * @typedef {{ prompt: string, result: string, standings: Standing[] }} Facts
 * @typedef {{ notation: string, warning?: { message: string } }} Move
 */

const language = navigator.language.startsWith("ja") ? "ja" : "en";
/** @type {WebSocket} */
let socket;
let deadline = 0;

/** @param {string} id */
function part(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {string} tag
 * @param {string} textContent
 */
function element(tag, textContent, more = {}) {
  return Object.assign(document.createElement(tag), { textContent }, more);
}

/** @param {object} request */
function send(request) {
  const open = socket.readyState === WebSocket.OPEN;
  part("problem").textContent = open ? "" : "Not connected. Try again in a moment.";
  if (open) socket.send(JSON.stringify(request));
}

function connect() {
  socket = new WebSocket(location.origin.replace("http", "ws"));
  socket.onopen = () => {
    part("problem").textContent = "";
    // Each tab has its own, so that one browser can be several players.
    const pass = sessionStorage.getItem("pass");
    if (pass) send({ ...JSON.parse(pass), type: "return" });
  };
  socket.onmessage = (message) => receive(JSON.parse(message.data));
  socket.onclose = () => {
    part("problem").textContent = "Reconnecting …";
    setTimeout(connect, 1000);
  };
}

/** @param {Notice} notice */
function receive(notice) {
  if (notice.type === "welcome") {
    sessionStorage.setItem("pass", JSON.stringify(notice));
    part("code").textContent = notice.code;
    part("records").replaceChildren();
    part("door").hidden = true;
    part("room").hidden = false;
  } else if (notice.type === "members") {
    const names = notice.members.map(({ name, connected }) => name + (connected ? "" : " (away)"));
    part("members").textContent = names.join(", ");
  } else if (notice.type === "table") {
    show(notice);
  } else if (notice.type === "record") {
    const href = URL.createObjectURL(new Blob([JSON.stringify(notice.record)]));
    const download = `deal-${notice.deal}.json`;
    part("records").append(element("a", `Record of deal ${notice.deal}`, { href, download }));
  } else if (notice.type === "goodbye" || notice.rule === "NOT_A_MEMBER") {
    sessionStorage.removeItem("pass");
    location.reload();
  } else {
    part("problem").textContent = notice.message;
  }
}

/** @param {Table} table */
function show({ deal, commitment, seats, turn, status, position, legalMoves, events }) {
  const { facts, ...view } = /** @type {{ facts: Facts }} */ (position);
  deadline = turn ? Date.now() + turn.secondsLeft * 1000 : 0;
  part("deal").hidden = !(/** @type {{ finished: boolean }} */ (status).finished);
  part("prompt").textContent = facts.result || facts.prompt;
  part("commitment").textContent = `Deal ${deal}, commitment ${commitment}`;
  part("view").textContent = outline(view);
  part("standings").textContent = facts.standings
    .map(({ place, players, score }) => `${place}. ${players.map((p) => seats[p])}: ${score}`)
    .join(" · ");
  part("moves").replaceChildren(
    .../** @type {Move[]} */ (legalMoves).map(({ notation, warning }) =>
      element("button", notation, {
        onclick() {
          if (warning && !confirm(warning.message)) return;
          send({ type: "move", turn: turn?.id, notation });
        },
      }),
    ),
  );
  for (const { text } of /** @type {{ text: string }[]} */ (events)) {
    part("events").prepend(element("li", text));
  }
}

/**
 * Any game's view as indented text, without what is empty.
 * @param {unknown} value
 * @returns {string}
 */
function outline(value, indent = "") {
  if (typeof value !== "object" || value === null) return value === false ? "" : String(value);
  if (Array.isArray(value) && typeof value[0] !== "object") return value.join(" ");
  return Object.entries(value)
    .map(([key, inner]) => [key, outline(inner, `${indent}  `)])
    .map(([key, text]) => (text ? `\n${indent}${key}: ${text}` : ""))
    .join("");
}

part("door").onsubmit = (event) => {
  event.preventDefault();
  const form = new FormData(/** @type {HTMLFormElement} */ (event.target));
  const { name, code, game } = Object.fromEntries(form);
  const type = event.submitter?.getAttribute("name");
  send({ type, name, code, settings: { game, language } });
};
part("deal").onclick = () => send({ type: "deal" });
part("quit").onclick = () => confirm("Leave the room for good?") && send({ type: "quit" });
setInterval(() => {
  const seconds = Math.ceil((deadline - Date.now()) / 1000);
  part("clock").textContent = seconds > 0 ? `${seconds} s` : "";
}, 250);

connect();
for (const { id, names } of await (await fetch("games")).json()) {
  part("games").append(element("option", names[language], { value: id }));
}
