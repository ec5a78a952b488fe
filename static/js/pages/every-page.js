import { csrfToken } from "../lib/cookies.js";
import { tidyAfterLogout } from "../lib/logout.js";

const TOKEN_FIELD = "csrfmiddlewaretoken";

// This fires however a form is sent: by its button, by submit() or as a FormData.
document.addEventListener("formdata", ({ formData }) => {
  if (formData.has(TOKEN_FIELD) && csrfToken()) formData.set(TOKEN_FIELD, csrfToken());
});

await tidyAfterLogout(async (players) => (await import("../studio/device.js")).forget(players));
