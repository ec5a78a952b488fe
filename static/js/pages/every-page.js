import { keepFormsFresh } from "../lib/csrf.js";
import { tidyAfterLogout } from "../lib/logout.js";

keepFormsFresh();
await tidyAfterLogout(async (players) => (await import("../studio/device.js")).forget(players));
