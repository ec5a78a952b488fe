"""Someone at a browser, using the page by the names that it shows."""

import io
import itertools
import json
import os
import shutil
from functools import cache
from pathlib import Path

import polib
from PIL import Image, ImageChops
from playwright.sync_api import expect

from tests.support.server import LAN_NAME, ROOT

expect.set_options(timeout=15_000)

DESKTOP = {"viewport": {"width": 1440, "height": 900}}


def phone(width=390, height=844, ratio=2):
    size = {"width": width, "height": height}
    return {"viewport": size, "device_scale_factor": ratio, "is_mobile": True, "has_touch": True}


def launch(playwright):
    flags = [f"--host-resolver-rules=MAP {LAN_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
    return playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags)


@cache
def catalog(language):
    files = (
        file
        for owner in ("games/modes/*", "scribbla")
        for file in ROOT.glob(f"{owner}/locale/{language}/LC_MESSAGES/*.po")
    )
    entries = (entry for file in files for entry in polib.pofile(file).translated_entries())
    return {entry.msgid: entry.msgstr or entry.msgstr_plural[0] for entry in entries}


class Person:
    """Tests name things in English, and a person finds them in their own language."""

    def __init__(self, browser, name, site, overhear=True, **device):
        self.name = name
        self.site = site
        self.language = device.get("locale", "en")
        self.touches = device.get("has_touch", False)
        self.context = browser.new_context(**(DESKTOP | device))
        self.context.set_default_timeout(15_000)
        self.overhears = overhear
        self.errors = []
        self.frames = []
        self.sent = []
        self.page = self.new_tab()

    def new_tab(self):
        page = self.context.new_page()
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        if self.overhears:
            page.on("websocket", self._overhear)
        return page

    def _overhear(self, socket):
        socket.on("framereceived", lambda frame: self.frames.append(frame))
        socket.on("framesent", lambda frame: self.sent.append(json.loads(frame)))

    def forgive(self, *fragments):
        """For console errors that the test itself provoked."""
        self.errors[:] = [
            error for error in self.errors if not any(part in error for part in fragments)
        ]

    def screenshot(self, name):
        """Set SCREENSHOTS to a folder to look at what the tests see."""
        if folder := os.environ.get("SCREENSHOTS"):
            self.page.screenshot(path=Path(folder) / f"{name}.png", animations="disabled")

    # What is on the page

    def reads(self, english, **values):
        text = catalog(self.language).get(english, english)
        return text % values if values else text

    def find(self, role, name):
        return self.page.get_by_role(role, name=self.reads(name), exact=True)

    def button(self, name):
        return self.find("button", name)

    def field(self, name):
        return self.find("textbox", name)

    def setting(self, name):
        return self.find("combobox", name)

    def text(self, text, **values):
        return self.page.get_by_text(self.reads(text, **values)).filter(visible=True).first

    @property
    def players(self):
        return self.find("list", "Players").get_by_role("listitem")

    @property
    def hand(self):
        return self.find("group", "Your hand").get_by_role("button")

    @property
    def plays(self):
        return self.find("group", "The table").get_by_role("button")

    @property
    def log(self):
        return self.page.get_by_role("log")

    @property
    def canvas(self):
        return self.find("img", "Drawing")

    @property
    def choices(self):
        return self.find("group", "Choose a word").get_by_role("button")

    def seconds_left(self):
        return int(self.page.get_by_role("timer").inner_text())

    # What they do

    def press(self, locator):
        locator.tap() if self.touches else locator.click()

    def type(self, locator, text):
        locator.fill(text)

    def select(self, locator, value):
        locator.select_option(value)

    def visit(self, path):
        return self.page.goto(self.site + path)

    def create_room(self):
        self.visit("/")
        self.type(self.field("Your name"), self.name)
        self.press(self.button("Create room"))
        expect(self.players).to_have_count(1)
        return self.page.url.split("/")[-2]

    def join(self, code):
        self.visit(f"/r/{code}/")
        self.type(self.field("Your name"), self.name)
        self.press(self.button("Join"))
        expect(self.log).to_contain_text(self.reads("%(name)s joined.", name="").strip())

    def menu(self, item):
        self.press(self.button("Menu"))
        self.press(self.page.get_by_role("dialog").get_by_role("button", name=self.reads(item)))

    def say(self, text):
        self.type(self.field("Your message"), text)
        self.field("Your message").press("Enter")

    def choose(self, index=0):
        word = self.choices.nth(index).inner_text()
        self.press(self.choices.nth(index))
        expect(self.button("Undo")).to_be_visible()
        return word

    def pick(self, *options):
        for option in options:
            self.press(self.find("radio", option))

    def on_screen(self, points):
        """From the page's 1600 by 1200 to the viewport."""
        box = self.canvas.bounding_box()
        scale = box["width"] / 1600
        return [{"x": box["x"] + x * scale, "y": box["y"] + y * scale} for x, y in points]

    def touch(self, kind, *fingers):
        if not hasattr(self, "_devtools"):
            self._devtools = self.context.new_cdp_session(self.page)
        self._devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})

    def draw(self, *points, lift=True):
        first, *rest = self.on_screen(points)
        if self.touches:
            self.touch("touchStart", first)
            for point in rest:
                self.touch("touchMove", point)
        else:
            self.page.mouse.move(**first)
            self.page.mouse.down()
            for point in rest:
                self.page.mouse.move(**point)
        if lift:
            self.lift()

    def lift(self):
        self.touch("touchEnd") if self.touches else self.page.mouse.up()

    # What they see

    def picture(self):
        """The canvas as the screen shows it, strokes in progress included."""
        return Image.open(
            io.BytesIO(self.page.screenshot(clip=self.canvas.bounding_box()))
        ).convert("RGB")

    def color_at(self, x, y):
        picture = self.picture()
        return picture.getpixel((int(x * picture.width / 1600), int(y * picture.height / 1200)))

    def until(self, condition, what, tries=150):
        for _ in range(tries):
            if condition():
                return
            self.page.wait_for_timeout(100)
        raise AssertionError(f"{self.name} gave up waiting for {what}")

    def sees(self, color, *points):
        for point in points:
            self.until(lambda p=point: self.color_at(*p) == color, f"{color} at {point}", tries=50)

    def sees_the_same_as(self, other, tolerance=0.002):
        self.until(lambda: difference(self.picture(), other.picture()) < tolerance, "a match", 30)


def difference(one, other):
    """The share of the picture that differs clearly, whatever the two sizes."""
    small = [
        image.resize((200, 150), Image.Resampling.BOX).crop((3, 3, 197, 147))
        for image in (one, other)
    ]
    histogram = ImageChops.difference(*small).convert("L").histogram()
    return sum(histogram[64:]) / sum(histogram)


def line(start, end, steps=12):
    return [
        tuple(a + (b - a) * step / steps for a, b in zip(start, end, strict=True))
        for step in range(steps + 1)
    ]


def path(*corners):
    return [point for pair in itertools.pairwise(corners) for point in line(*pair, steps=5)]


def start_game(host, *guests, rounds=1):
    code = host.create_room()
    for guest in guests:
        guest.join(code)
        guest.press(guest.button("Ready"))
    host.setting("Rounds").select_option(str(rounds))
    host.press(host.button("Start game"))
    return code
