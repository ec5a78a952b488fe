import { Picture } from "../draw/picture.js";
import { find, keyedList, setText, stamp } from "../lib/dom.js";
import { format, gettext, listOf, ngettext } from "../lib/i18n.js";
import { announce } from "../lib/notify.js";
import { play } from "../lib/sound.js";
import { nameOf, ownSeat } from "./seats.js";
import { showStandings } from "./standings.js";
/** @import { Mount, Standing, View } from "./types.js" */

/** @type {Mount} */
export function mount(root, { send, ink }) {
  root.replaceChildren(stamp("podium"));
  const rematch = find(root, ".rematch");
  const heading = find(root, "h2");
  /** @type {Map<number, Picture>} */
  const pictures = new Map();
  /** @type {View} */
  let view;

  rematch.addEventListener("click", () => send({ t: "rematch", token: view.token }));
  play("fanfare");

  const paintWall = () => {
    for (const [canvas, picture] of pictures) picture.show(ink.log(canvas).visible());
  };

  return {
    update(next) {
      view = next;
      const { standings = [], wall = [] } = view.result ?? {};
      if (!heading.textContent) announce((heading.textContent = verdict(standings)));
      showStandings(find(root, ".steps"), standings.slice(0, 3), view.you);
      showStandings(find(root, ".standings"), standings.slice(3), view.you);

      const hung = wall.filter(({ canvas }) => view.canvases.includes(canvas));
      keyedList(find(root, ".wall"), "exhibit", hung, ({ canvas }) => canvas, (node, exhibit, isNew) => {
        const canvas = find(node, "canvas", HTMLCanvasElement);
        if (isNew) pictures.set(exhibit.canvas, new Picture(canvas));
        canvas.ariaLabel = format(gettext("%(title)s, by %(artist)s"), exhibit);
        setText(find(node, ".title"), exhibit.title);
        setText(find(node, ".artist"), exhibit.artist);
        ink.log(exhibit.canvas).watchers.add(paintWall);
      });
      paintWall();

      const you = ownSeat(view);
      const hosting = view.host === view.you;
      const waiting = !hosting && (you.ready || !you.playing);
      rematch.hidden = !hosting && !you.playing;
      rematch.ariaPressed = hosting ? null : String(you.ready);
      const note = format(gettext("Waiting for %(name)s to call a rematch."), {
        name: nameOf(view, view.host),
      });
      setText(find(root, ".awaited"), waiting ? note : gettext("Good game! One more?"));
    },
    dispose() {
      for (const picture of pictures.values()) picture.dispose();
    },
  };
}

/** @param {Standing[]} standings */
function verdict(standings) {
  const winners = standings.filter(({ rank }) => rank === 1).map(({ name }) => name);
  if (winners.length === standings.length || winners.length > 3) return gettext("It's a tie!");
  const sentence = ngettext("%(names)s wins!", "%(names)s win!", winners.length);
  return format(sentence, { names: listOf(winners) });
}
