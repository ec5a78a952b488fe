"""A big shared picture in Chromium: python -m bench.canvas

Times include rasterising, which is forced by reading a pixel back after each frame.
"""

import statistics
import tempfile
import time
from random import Random
from typing import Any

from playwright.sync_api import sync_playwright

from tests.browser.person import Person, launch
from tests.support.bot import Bot
from tests.support.server import Server

PENS = 12
POINTS = 200_000
STROKE_POINTS = 100

# Wraps each animation frame of the page, and notes when the pointer last moved.
PROBE = """
window.probe = { frames: [], lags: [], moved: 0, paintedAt: 0 };
addEventListener("pointermove", (event) => (probe.moved ||= event.timeStamp), true);
window.request = requestAnimationFrame.bind(window);
window.requestAnimationFrame = (work) => request((now) => {
  const began = performance.now();
  work(now);
  for (const canvas of document.querySelectorAll(".sheet canvas")) canvas.getContext("2d").getImageData(0, 0, 1, 1);
  probe.paintedAt = performance.now();
  probe.frames.push(probe.paintedAt - began);
  if (probe.moved) probe.lags.push(probe.paintedAt - probe.moved);
  probe.moved = 0;
});
"""
COUNT_FRAMES = """() => {
  probe.gaps = [];
  let last;
  const tick = (now) => { if (last) probe.gaps.push(now - last); last = now; request(tick); };
  request(tick);
}"""


def scribble(rng: Random) -> list[int]:
    """A wandering line, with steps of about 10 units as a hand makes them."""
    at, heading = complex(rng.uniform(0, 1600), rng.uniform(0, 1200)), 10 * 1j ** rng.uniform(0, 4)
    points = []
    for _ in range(STROKE_POINTS):
        heading *= 1j ** rng.gauss(0, 0.15)
        at += heading
        at = complex(min(1600, max(0, at.real)), min(1200, max(0, at.imag)))
        points += [round(at.real), round(at.imag)]
    return points


class Scene:
    def __init__(self, server: Server, browser: Any, slowdown: int) -> None:
        self.rng, self.slowdown = Random(0), slowdown
        host = Bot(server.url, "Pen 0")
        host.start(mode="together")
        self.pens = [host, *(Bot(server.url, f"Pen {n}", host.code) for n in range(1, PENS - 1))]
        self.canvas = host.view["page"]
        self.person = Person(browser, "Viewer", server.url, overhear=False)
        self.page = self.person.page
        self.page.add_init_script(PROBE)
        self.person.join(host.code)
        # The twelfth pen is a second tab of the viewer's, since the room seats twelve.
        self.pens.append(Bot(server.url, "Viewer", host.code, self.person.context.cookies()))
        devtools = self.person.context.new_cdp_session(self.page)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})

    def take(self, series: str) -> list[float]:
        values: list[float] = self.page.evaluate(f"() => probe.{series}.splice(0)")
        return values

    def wait_for_paint(self) -> None:
        quiet = "() => document.querySelector('[aria-busy=false]') && performance.now() - probe.paintedAt > 700"
        self.page.wait_for_timeout(300)
        self.page.wait_for_function(quiet, polling=100, timeout=120_000)

    def color(self) -> str:
        return f"#{self.rng.randrange(2**24):06x}"

    def fill(self, pens: list[Bot], points: int) -> None:
        for n in range(points // STROKE_POINTS):
            pens[n % len(pens)].send(
                ["put", self.canvas, ["stroke", self.color(), 12, scribble(self.rng)]]
            )
        self.wait_for_paint()

    def frame_cost(self, pens: list[Bot]) -> float:
        """The median frame while the pens draw at 60 points a second."""
        strokes = [scribble(self.rng) for _ in pens]
        self.take("frames")
        for at in range(0, 2 * STROKE_POINTS, 4):
            for pen, points in zip(pens, strokes, strict=True):
                start = ["down", self.canvas, self.color(), 12] if at == 0 else ["move"]
                pen.send([*start, points[at : at + 4]])
            time.sleep(1 / 30)
        cost = statistics.median(self.take("frames"))
        for pen in pens:
            pen.send(["up"])
        self.wait_for_paint()
        return cost

    def undo_cost(self, pen: Bot) -> float:
        costs = []
        for _ in range(5):
            self.take("frames")
            pen.send(["put", self.canvas, ["undo"]])
            self.wait_for_paint()
            costs.append(sum(self.take("frames")))
        return statistics.median(costs)

    def pointer_lag(self) -> float:
        points = scribble(self.rng)
        self.take("lags")
        self.person.draw(*zip(points[::2], points[1::2], strict=True))
        self.wait_for_paint()
        return statistics.median(self.take("lags"))

    def dropped_frames(self) -> float:
        """The percentage of frames that a viewer of one pen misses."""
        self.page.evaluate(COUNT_FRAMES)
        self.frame_cost(self.pens[:1])
        frames = [round(gap / (1000 / 60)) for gap in self.take("gaps")[:100]]
        return 100 * (1 - len(frames) / sum(frames))

    def time_to_join(self) -> float:
        self.page.reload()
        self.wait_for_paint()
        at: float = self.page.evaluate("() => probe.paintedAt")
        return at


def measure(scene: Scene) -> dict[str, float]:
    first, *others = scene.pens
    figures = {
        "pointer to paint, ms": scene.pointer_lag(),
        "frames dropped by a viewer, %": scene.dropped_frames(),
    }
    scene.time_to_join()
    figures["frame on an empty page, ms"] = scene.frame_cost(scene.pens)
    scene.fill([first], 5 * STROKE_POINTS)
    scene.fill(others, POINTS)
    figures["undo of the oldest marks, ms"] = scene.undo_cost(first)
    figures["frame on 200,000 points, ms"] = scene.frame_cost(scene.pens)
    figures["undo of recent marks, ms"] = scene.undo_cost(others[0])
    figures["from opening the page to the whole picture, ms"] = scene.time_to_join()
    return figures


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder) as server,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)
        for slowdown in (1, 4):
            scene = Scene(server, browser, slowdown)
            print(f"CPU slowed {slowdown} times")
            for name, value in measure(scene).items():
                print(f"  {name:48}{value:8.1f}")
            for pen in scene.pens:
                pen.close()
            scene.page.close()


if __name__ == "__main__":
    main()
