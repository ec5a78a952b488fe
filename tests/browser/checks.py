"""What every screen must meet."""

from tests.support.server import ROOT

AXE = (ROOT / "node_modules/axe-core/axe.min.js").read_text()

LAYOUT_FAULTS = """() => {
  const faults = [];
  if (document.documentElement.scrollWidth > visualViewport.width + 1) faults.push("scrolls sideways");
  const scope = document.querySelector("dialog[open]") ?? document;
  for (const control of scope.querySelectorAll("button, input, select, textarea, summary, a[href]")) {
    if (!control.checkVisibility({ visibilityProperty: true }) || control.closest("p, [inert]")) continue;
    const target = control.matches("[type=checkbox]") ? control.closest("label") : control;
    const box = target.getBoundingClientRect();
    const name = control.ariaLabel || control.innerText || control.name;
    const least = control.matches(".swatch") ? 32 : 44;
    if (Math.min(box.width, box.height) < least - 0.6) faults.push(`${name} is ${box.width}x${box.height}`);
    const scrolls = (axis) => {
      for (let up = control.parentElement; up; up = up.parentElement) {
        if (getComputedStyle(up)[axis] === "auto") return true;
      }
      return axis === "overflowY" && getComputedStyle(document.body).overflowY !== "hidden";
    };
    const cutAcross = box.left < -1 || box.right > innerWidth + 1;
    const cutDown = box.top < -1 || box.bottom > innerHeight + 1;
    if ((cutAcross && !scrolls("overflowX")) || (cutDown && !scrolls("overflowY"))) faults.push(`${name} is clipped`);
    if (control.matches("button") && control.scrollWidth > control.clientWidth + 8) faults.push(`${name} overflows`);
  }
  for (const label of scope.querySelectorAll("label")) {
    if (label.checkVisibility() && label.scrollWidth > label.clientWidth + 4) faults.push(`${label.innerText} overflows`);
  }
  return faults;
}"""

STILL = """() => Promise.allSettled(document.getAnimations()
  .filter((animation) => animation.effect.getTiming().iterations !== Infinity)
  .map((animation) => animation.finish()))"""

AXE_FAULTS = """async () => (await axe.run()).violations
  .flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`))"""


def check_screen(person, name):
    page = person.page
    page.evaluate(STILL)
    size = page.viewport_size
    person.screenshot(f"{name}-{size['width']}x{size['height']}")
    assert not (faults := page.evaluate(LAYOUT_FAULTS)), f"{name}: {faults}"
    if not page.evaluate("() => 'axe' in window"):
        page.evaluate(AXE)
    assert not (faults := page.evaluate(AXE_FAULTS)), f"{name}: {faults}"


def canvas_share(person):
    box, size = person.canvas.bounding_box(), person.page.viewport_size
    return box["width"] * box["height"] / (size["width"] * size["height"])


def cold_weight(person, path):
    """The bytes that the page transfers with an empty cache, and the hosts that it asks."""
    devtools = person.context.new_cdp_session(person.page)
    devtools.send("Network.enable")
    devtools.send("Network.clearBrowserCache")
    sizes, hosts = [], set()
    devtools.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    person.page.on("request", lambda request: hosts.add(request.url.split("/")[2]))
    person.page.goto(person.site + path, wait_until="networkidle")
    devtools.detach()
    return sum(sizes), hosts
