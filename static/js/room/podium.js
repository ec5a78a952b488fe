import { find, setText, stamp } from "../lib/dom.js";
import { fetchFragment, siteUrl } from "../lib/http.js";
import { format, gettext, listOf, ngettext } from "../lib/i18n.js";
import { announce } from "../lib/notify.js";
import { play } from "../lib/sound.js";
import { nameOf, ownSeat } from "./seats.js";
import { showStandings } from "./standings.js";
/** @import { Mount, Standing, View } from "./types.js" */

/** @type {Mount} */
export function mount(root, { send }) {
  root.replaceChildren(stamp("podium"));
  const rematch = find(root, ".rematch");
  const heading = find(root, "h2");
  let wallIsUp = false;
  /** @type {View} */
  let view;

  rematch.addEventListener("click", () => send({ t: "rematch", token: view.token }));
  play("fanfare");

  const hangWall = async (/** @type {string} */ id) => {
    wallIsUp = true;
    try {
      find(root, ".wall").replaceChildren(await fetchFragment(siteUrl(`walls/${id}/?bare`)));
    } catch {
      wallIsUp = false;
    }
  };

  return {
    update(next) {
      view = next;
      const { standings = [] } = view.result ?? {};
      if (!heading.textContent) announce((heading.textContent = verdict(standings)));
      showStandings(find(root, ".steps"), standings.slice(0, 3), view.you);
      showStandings(find(root, ".standings"), standings.slice(3), view.you);

      if (view.wall && !wallIsUp) hangWall(view.wall);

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
  };
}

/** @param {Standing[]} standings */
function verdict(standings) {
  const winners = standings.filter(({ rank }) => rank === 1).map(({ name }) => name);
  if (winners.length === standings.length || winners.length > 3) return gettext("It's a tie!");
  const sentence = ngettext("%(names)s wins!", "%(names)s win!", winners.length);
  return format(sentence, { names: listOf(winners) });
}
