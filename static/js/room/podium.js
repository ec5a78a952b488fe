import { find, keyedList, setText, stamp } from "../lib/dom.js";
import { fetchFragment } from "../lib/http.js";
import { format, gettext, listOf, ngettext } from "../lib/i18n.js";
import { announce } from "../lib/notify.js";
import { play } from "../lib/sound.js";
import { Miniatures } from "./miniatures.js";
import { nameOf, ownSeat } from "./seats.js";
import { sentence } from "./sentence.js";
import { showStandings } from "./standings.js";
import { TEAMS } from "./teams.js";
/** @import { Mount, Standing, TeamStanding, View } from "./types.js" */

const WALL_RETRY = 3_000;
const WALL_TRIES = 10;

/** @type {Mount} */
export function mount(root, { send, ink }) {
  root.replaceChildren(stamp("podium"));
  const rematch = find(root, ".rematch");
  const heading = find(root, "h2");
  const wall = find(root, ".wall");
  const drawings = new Miniatures(ink);
  let wallIsAsked = false;
  /** @type {View} */
  let view;

  rematch.addEventListener("click", () => send({ t: "rematch", token: view.token }));
  play("fanfare");

  const hangWall = async (/** @type {string} */ id, tries = WALL_TRIES) => {
    wallIsAsked = true;
    try {
      wall.replaceChildren(await fetchFragment(`${wall.dataset.walls}${id}/?bare`));
    } catch {
      setTimeout(() => wall.isConnected && tries > 1 && hangWall(id, tries - 1), WALL_RETRY);
    }
  };

  return {
    update(next) {
      view = next;
      const { standings = [], teams = [], highlights = [] } = view.result ?? {};
      const contenders = teams.length ? teams.map((team) => asStanding(team, standings)) : standings;
      if (!heading.textContent) announce((heading.textContent = verdict(contenders, teams.length > 0)));
      const onSteps = anyoneScored(contenders) ? contenders.slice(0, 3) : [];
      showStandings(find(root, ".steps"), onSteps, view.you);
      showStandings(find(root, ".standings"), [...contenders.slice(onSteps.length), ...(teams.length ? standings : [])], view.you);
      keyedList(find(root, ".highlights"), "highlight", highlights, (_, index) => index, (node, won, isNew) => {
        if (!isNew) return;
        const answers = won.answers.map((text, index) => {
          const canvas = won.drawings[index] ?? -1;
          return text || (view.canvases.includes(canvas) ? drawings.of(canvas) : "…");
        });
        find(node, "p").append(...sentence(won.prompt, answers));
        setText(find(node, "small"), won.name || gettext("The house"));
      });

      if (view.wall && !wallIsAsked) hangWall(view.wall);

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
    dispose: () => drawings.dispose(),
  };
}

/**
 * A team wears its best player's face.
 * @param {TeamStanding} team
 * @param {Standing[]} standings
 * @returns {Standing}
 */
function asStanding({ team, score, rank }, standings) {
  const avatar = standings.find((standing) => standing.team === team)?.avatar ?? 0;
  return { seat: -team, name: TEAMS[team].name, avatar, team: 0, score, rank };
}

/** @param {Standing[]} contenders */
function anyoneScored(contenders) {
  return contenders.some(({ score }) => score > 0);
}

/**
 * @param {Standing[]} contenders
 * @param {boolean} areTeams Their names are plurals.
 */
function verdict(contenders, areTeams) {
  if (!anyoneScored(contenders)) return gettext("Nobody scored this time");
  const winners = contenders.filter(({ rank }) => rank === 1).map(({ name }) => name);
  if (winners.length === contenders.length || winners.length > 3) return gettext("It's a tie!");
  const text = ngettext("%(names)s wins!", "%(names)s win!", areTeams ? 2 : winners.length);
  return format(text, { names: listOf(winners) });
}
