import { showAvatar } from "../../lib/avatar.js";
import { countUp } from "../../lib/count-up.js";
import { find, keyedList, setText } from "../../lib/dom.js";
import { TEAMS } from "../parts/teams.js";
/** @import { Standing } from "../wire.js" */

/**
 * @param {HTMLElement} list
 * @param {Standing[]} standings
 * @param {number} you
 */
export function showStandings(list, standings, you) {
  list.hidden = standings.length === 0;
  keyedList(list, "standing", standings, ({ seat }) => seat, (node, standing) => {
    showAvatar(node, standing.avatar);
    node.dataset.rank = String(standing.rank);
    node.classList.toggle("you", standing.seat === you);
    setText(find(node, ".rank"), standing.rank);
    setText(find(node, ".name"), standing.name);
    setText(find(node, ".team"), TEAMS[standing.team].name);
    countUp(find(node, ".score"), standing.score, 0);
  });
}
