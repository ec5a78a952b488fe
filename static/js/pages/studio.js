import { Desk } from "../draw/desk.js";
import { colorAt, pixelIndex } from "../draw/fill.js";
import { rasterize } from "../draw/paint.js";
import { enableDialogs } from "../lib/dialog.js";
import { find } from "../lib/dom.js";
import { postJson } from "../lib/http.js";
import { gettext } from "../lib/i18n.js";
import { toast } from "../lib/notify.js";
import { Autosave } from "../studio/autosave.js";
import { watchForSecret } from "../studio/secret.js";
import { Trainer } from "../studio/trainer.js";
import { enableZoom } from "../studio/zoom.js";

const root = find(document, ".studio");
const heading = find(root, "h1");
const freeTitle = heading.textContent;
const status = find(root, ".save-state");
const desk = new Desk(root);
const trainer = new Trainer(root, desk);
const showWholePage = enableZoom(root, desk);
enableDialogs();

desk.brushes.dropper = ({ board }, point) => {
  desk.tray.color = colorAt(rasterize([["clear"], ...board.log.visible()]), pixelIndex(point));
  desk.tray.tool = "pen";
  return { move() {}, end() {} };
};

// With no draft there is no drawing either: a blank page could be saved over it.
const autosave = await Autosave.open(status).catch((error) => {
  status.textContent = gettext("Your drawing didn't load. Try reloading the page.");
  throw error;
});
autosave.sketch.layOn(desk);

const keep = find(root, ".keep", HTMLButtonElement);
keep.disabled = false;
keep.addEventListener("click", async () => {
  if (autosave.sketch.log.visible().length === 0) return toast(gettext("The page is blank. Draw something first!"));
  const saved = await autosave.flush({ always: true });
  const kept = saved && (await postJson("keep/", { version: autosave.version }).catch(() => null));
  if (!kept?.url) return toast(gettext("That didn't go through. Try again."));
  find(root, "#kept .open", HTMLAnchorElement).href = kept.url;
  find(root, "#kept", HTMLDialogElement).showModal();
});

const shelf = find(root, ".shelf", HTMLFormElement);
shelf.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (await autosave.flush()) shelf.submit();
});

const train = () => {
  if (trainer.running) return;
  showWholePage();
  trainer.start();
};
watchForSecret(heading, train);
find(root, ".train").addEventListener("click", train);
find(root, ".stop").addEventListener("click", () => {
  trainer.stop();
  heading.textContent = freeTitle;
  autosave.sketch.layOn(desk);
});
