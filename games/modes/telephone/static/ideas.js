/** Starting sentences, in the page's language. They load when the first is asked for. */

/** @import { View } from "./wire.js" */

let dealt = 0;

/**
 * Players count on from different places, so no two are dealt the same.
 * @param {View} view
 * @returns {Promise<string>}
 */
export async function dealIdea({ game, seats, you }) {
  const { SENTENCES } = await import(`./sentences/${document.documentElement.lang.slice(0, 2)}.js`);
  const place = seats.findIndex(({ id }) => id === you) + seats.length * dealt++;
  // A prime step, or neighbours in the list would come up together.
  return SENTENCES[((game.deal + place) * 1009) % SENTENCES.length];
}
