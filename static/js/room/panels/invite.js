import { copy } from "../../lib/clipboard.js";
import { find } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { toast } from "../../lib/notify.js";

/** @param {HTMLElement} box */
export function enableInvite(box) {
  const link = find(box, "input", HTMLInputElement);
  link.addEventListener("focus", () => link.select());
  find(box, ".copy").addEventListener("click", async () => {
    const copied = await copy(link.value);
    if (!copied) link.select();
    toast(copied ? gettext("Link copied. Send it to your friends!") : gettext("Copy the selected link."));
  });
  const share = find(box, ".share");
  share.hidden = !navigator.share;
  // Closing the share sheet rejects, and is no error.
  share.addEventListener("click", () => navigator.share({ url: link.value }).catch(() => {}));
}
