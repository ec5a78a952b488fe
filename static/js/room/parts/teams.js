import { gettext } from "../../lib/i18n.js";

/** By team number, from 1. */
export const TEAMS = [
  { name: "", hue: 0 },
  { name: gettext("Foxes"), hue: 18 },
  { name: gettext("Whales"), hue: 210 },
  { name: gettext("Frogs"), hue: 125 },
  { name: gettext("Owls"), hue: 275 },
  { name: gettext("Bees"), hue: 50 },
  { name: gettext("Flamingos"), hue: 330 },
];
