/** The room: its socket, roster and chat, around whichever screen the view calls for. */

import { ServerClock } from "../lib/clock.js";
import { find, findAll } from "../lib/dom.js";
import { format, gettext } from "../lib/i18n.js";
import { toast } from "../lib/notify.js";
import { Socket } from "../lib/socket.js";
import { play } from "../lib/sound.js";
import { Chat } from "./chat.js";
import { rescueFocus } from "./focus.js";
import { Ink } from "./ink.js";
import { explainClose, showBanner, showDeadEnd } from "./link.js";
import * as lobby from "./lobby.js";
import { mountMenu } from "./menu.js";
import { MODES } from "./modes.js";
import { mountOptions } from "./options.js";
import { mountPlayerCard } from "./player-card.js";
import { REFUSALS } from "./phrases.js";
import * as podium from "./podium.js";
import { showRoster } from "./roster.js";
import { TabMemory } from "./tab-memory.js";
/** @import { Line, Room, Screen, View } from "./types.js" */

export class Shell {
  /** @type {View | undefined} */
  #view;
  /** @type {Screen | undefined} */
  #screen;
  #screenName = "";
  #justConnected = false;
  #caughtUp = false;
  #root;
  #socket;
  #chat;
  /** @type {((view: View, screen: Screen) => void)[]} */
  #panels;
  /** @type {Room} */
  #room;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    this.#socket = new Socket(root.dataset.socket ?? "", {
      onFrame: (frame) => this.#receive(frame),
      onClose: (code, failures) => {
        root.classList.add("offline");
        this.#caughtUp = false;
        this.#room.ink.pen.hold();
        return explainClose(code, failures, this.#view !== undefined);
      },
    });
    const send = (/** @type {object} */ command) => this.#socket.send(command);
    this.#room = { send, clock: new ServerClock(), ink: new Ink(send), memory: new TabMemory("", 0) };
    this.#chat = new Chat(find(root, ".chat"), (say) => this.#caughtUp && send(say), root.dataset.alias ?? "");
    this.#panels = root.closest(".projector")
      ? []
      : [mountMenu(send), mountOptions(send), mountPlayerCard(find(root, ".roster"), send, this.#chat)];
    for (const button of findAll(document, "[data-close-code] .retry")) {
      button.addEventListener("click", () => this.#socket.connect());
    }
  }

  /** @param {any} frame */
  #receive(frame) {
    const { clock, ink } = this.#room;
    if (Array.isArray(frame)) return ink.receive(frame);
    switch (frame.t) {
      case "hello":
        clock.reset();
        clock.sample(frame.now);
        ink.restart(frame);
        this.#justConnected = true;
        this.#chat.clear();
        this.#root.classList.remove("offline");
        return void showDeadEnd(null);
      case "caught_up":
        this.#caughtUp = true;
        for (const message of this.#chat.unsent) this.#chat.say(message);
        return this.#releasePen();
      case "said":
        return this.#chat.delivered(frame.id);
      case "forget":
        return this.#chat.forget(frame.seat);
      case "beat":
        ink.pen.batchInterval = frame.batch_ms;
        return clock.sample(frame.now);
      case "view":
        return this.#show(frame.view);
      case "history":
        return this.#chat.add(frame.lines);
      case "chat":
        return this.#hear(frame.line);
      case "refused":
        return this.#explain(frame);
    }
  }

  /** @param {Line} line */
  #hear(line) {
    if (!this.#view) return;
    const { settings, you } = this.#view;
    const tune = line.kind === "joined" ? "arrive" : MODES[settings.mode].tuneOf?.(line, you);
    if (tune) play(tune);
    this.#chat.add([line]);
  }

  /** @param {View} view */
  #show(view) {
    if (!this.#view) this.#recall(view.you);
    this.#view = view;
    this.#room.ink.keepOnly(view.canvases);
    const screen = this.#screenFor(view);
    this.#hideCode(view.options.streamer);
    screen.update(view, this.#justConnected);
    this.#justConnected = false;
    this.#releasePen();
    showRoster(find(this.#root, ".roster"), view, screen);
    this.#chat.setPrompt(screen.chatPrompt?.(view) ?? gettext("Say something…"));
    for (const update of this.#panels) update(view, screen);
    rescueFocus();
    const waiting = view.held ? gettext("The clock is stopped while we wait for the others to come back…") : "";
    showBanner(view.paused ? gettext("The game is paused.") : waiting);
    this.#root.classList.toggle("paused", view.paused);
  }

  /** @param {number} seat Takes up what it had not sent when the page was reloaded. */
  #recall(seat) {
    const memory = (this.#room.memory = new TabMemory(this.#root.dataset.alias ?? "", seat));
    const { pen } = this.#room.ink;
    pen.unconfirmed = memory.follow("ink", () => pen.unconfirmed) ?? [];
    for (const message of memory.follow("chat", () => this.#chat.unsent) ?? []) this.#chat.say(message);
  }

  #releasePen() {
    if (this.#caughtUp && this.#view && !this.#view.paused) this.#room.ink.pen.release(this.#view.you);
  }

  /** @param {boolean} hidden For a stream, on the page and in the address bar. */
  #hideCode(hidden) {
    document.body.classList.toggle("streamer", hidden);
    const { alias, address } = this.#root.dataset;
    const path = (hidden ? alias : address) ?? "";
    if (location.pathname !== path) history.replaceState(null, "", path);
  }

  /** @param {View} view */
  #screenFor({ stage, settings }) {
    const name = stage === "game" ? settings.mode : stage;
    if (!this.#screen || name !== this.#screenName) {
      this.#screen?.dispose?.();
      this.#screenName = name;
      this.#root.dataset.stage = stage;
      this.#root.scrollTop = 0;
      const { mount } = stage === "game" ? MODES[name] : { lobby, podium }[stage];
      this.#screen = mount(find(this.#root, ".screen"), this.#room);
    }
    return this.#screen;
  }

  /** @param {{ reason: string, details: Record<string, number>, id: number }} refusal */
  #explain({ reason, details, id }) {
    this.#room.ink.pen.settle(id);
    this.#chat.refused(id);
    // Ink that was on its way when the turn ended is nobody's mistake.
    const text = id && reason === "not_your_turn" ? "" : REFUSALS[reason];
    if (text) toast(format(text, details));
  }
}
