import io
import re

import pytest
from PIL import Image, ImageChops
from playwright.sync_api import expect

from tests.support.art import SAMPLER

from .checks import check_screen
from .evening import KONAMI
from .person import DESKTOP, line, phone

BLACK, WHITE, RED = (0, 0, 0), (255, 255, 255), (229, 51, 42)


def sign_up(one):
    one.field("Username").fill(one.name.lower())
    one.page.get_by_label("Password").fill("a-long-secret")
    one.press(one.button("Sign up"))


def open_studio(one):
    one.visit("/studio/")
    expect(one.button("Undo")).to_be_visible()


def api_post(one, path, body=None):
    token = next(
        cookie["value"] for cookie in one.context.cookies() if cookie["name"] == "csrftoken"
    )
    return one.context.request.post(
        f"{one.site}/api/v1/{path}", data=body, headers={"X-CSRFToken": token}
    ).json()


def test_from_a_game_to_the_gallery_and_off_it_again(person, bot, server):
    artist, stranger = person("Frida"), person("Stranger", **phone())
    code = artist.create_room()
    bob = bot("Bob", code)
    artist.setting("Rounds").select_option("1")
    artist.press(artist.button("Start game"))
    word = artist.choose()
    artist.pick("Huge")
    artist.draw(*line((200, 600), (1400, 600), steps=40))
    bob.do("say", text=word)
    artist.say(bob.choose()["word"])
    with artist.page.expect_download() as download:
        artist.press(artist.page.get_by_role("link", name=f"Download {word}"))
    assert Image.open(download.value.path()).getpixel((800, 600))[:3] == BLACK

    artist.visit("/me/drawings/")
    artist.press(artist.page.locator(".exhibit").get_by_role("link", name=word))
    address = artist.page.url
    for route in ("", "marks.json", "thumbnail.png", "image.png", "image.svg", "replay.gif"):
        assert stranger.context.request.get(address + route).status == 404
    artist.press(artist.button("Sign up to publish"))
    sign_up(artist)
    artist.press(artist.button("Publish"))
    expect(artist.button("Unpublish")).to_be_visible()

    stranger.visit("/gallery/")
    stranger.page.get_by_role("searchbox").fill("frida")
    stranger.press(stranger.button("Search"))
    stranger.press(stranger.page.locator(".exhibit").get_by_role("link", name=word))
    stranger.sees(BLACK, (1300, 600))
    stranger.page.get_by_role("slider").fill("500")
    stranger.sees(WHITE, (1300, 600))
    stranger.sees(BLACK, (300, 600))
    stranger.press(stranger.button("Replay"))
    stranger.sees(BLACK, (1300, 600))
    stranger.press(stranger.button("Report"))
    stranger.press(stranger.button("Send report"))
    expect(stranger.text("An admin will take a look")).to_be_visible()

    server.manage(
        "createsuperuser",
        "--no-input",
        "--username=root",
        "--email=",
        DJANGO_SUPERUSER_PASSWORD="a-long-secret",
    )
    admin = person("Root")
    admin.visit("/admin/gallery/report/")
    admin.field("Username").fill("root")
    admin.page.get_by_label("Password").fill("a-long-secret")
    admin.press(admin.button("Log in"))
    report = admin.page.get_by_role("row", name="Undecided")
    report.get_by_role("checkbox").check()
    admin.screenshot("admin-reports")
    admin.page.get_by_label("Action:").select_option("hide")
    admin.press(admin.button("Go"))
    expect(admin.page.get_by_role("row", name=word).first).to_contain_text("Upheld")
    assert stranger.context.request.get(address).status == 404


@pytest.mark.parametrize(
    "device", [phone(320, 568), DESKTOP | {"color_scheme": "dark"}], ids=["phone", "desktop"]
)
def test_exports_match_the_canvas_and_the_pages_are_sound(person, device):
    ann = person(f"Artist{device['viewport']['width']}", **device)
    ann.visit("/accounts/signup/")
    sign_up(ann)
    expect(ann.button("Create room")).to_be_visible()
    artwork = api_post(ann, "artworks/", {"title": "sampler", "marks": SAMPLER})["id"]
    api_post(ann, f"artworks/{artwork}/publish/")
    for name, path in {
        "gallery": "/gallery/",
        "mine": "/me/drawings/",
        "studio": "/studio/",
        "artwork": f"/gallery/{artwork}/",
    }.items():
        ann.page.goto(ann.site + path, wait_until="networkidle")
        check_screen(ann, name)

    ann.canvas.evaluate(
        "canvas => Object.assign(canvas.style, { width: '800px', height: '600px' })"
    )
    ann.until(lambda: ann.canvas.evaluate("canvas => canvas.width >= 800"), "the resize")
    shown = Image.open(io.BytesIO(bytes(ann.canvas.evaluate(CANVAS_BYTES)))).convert("RGB")
    png = Image.open(
        io.BytesIO(ann.context.request.get(f"{ann.page.url}image.png").body())
    ).convert("RGB")
    assert len(png.getcolors(100_000)) > 200  # antialiased
    ann.page.goto(f"{ann.page.url}image.svg")
    ann.page.set_viewport_size({"width": 1600, "height": 1200})
    svg = Image.open(io.BytesIO(ann.page.locator("svg").screenshot())).convert("RGB")
    ann.forgive("favicon")
    for export in (png, svg):
        small = [image.resize((400, 300), Image.Resampling.BOX) for image in (shown, export)]
        assert ImageChops.difference(*small).convert("L").getextrema()[1] < 48


CANVAS_BYTES = """async (canvas) => {
  const blob = await new Promise((done) => canvas.toBlob(done));
  return [...new Uint8Array(await blob.arrayBuffer())];
}"""


def test_the_api_can_be_browsed(person):
    ann = person("Ann")
    ann.visit("/api/v1/")
    expect(ann.text("/api/v1/rooms/")).to_be_visible()


class TestStudio:
    def test_work_survives_a_reload_even_a_hasty_one(self, person):
        ann = person("Ann")
        open_studio(ann)
        expect(ann.page.get_by_role("heading", name="free draw")).to_be_visible()
        ann.pick("Huge")
        ann.draw((400, 400))
        expect(ann.text("All changes are kept")).to_be_visible()
        ann.draw((800, 800))
        ann.page.reload()
        ann.sees(BLACK, (400, 400), (800, 800))
        ann.press(ann.button("Save"))
        ann.press(ann.page.get_by_role("link", name="Open it"))
        ann.press(ann.button("Open in studio"))
        expect(ann.button("Undo")).to_be_visible()
        ann.sees(BLACK, (400, 400), (800, 800))

    def test_a_save_on_the_way_out_is_not_taken_for_another_tabs(self, person):
        ann, arrived = person("Ann"), []
        open_studio(ann)
        # Chrome hides the page first, and the last save starts after that.
        ann.page.evaluate(
            "addEventListener('pointerup', () => dispatchEvent(new Event('pagehide')))"
        )
        ann.page.route("**/autosave/", lambda route: arrived.append(route.fetch()), times=1)
        ann.draw((400, 400))
        ann.until(lambda: arrived, "the save")
        ann.page.evaluate("Storage.prototype.setItem = () => {}; null")
        ann.page.reload()
        expect(ann.text("All changes are kept")).to_be_visible()

    def test_a_failed_save_is_shown_and_retried_and_a_second_tab_must_ask(self, person):
        ann = person("Ann")
        open_studio(ann)
        first, ann.page = ann.page, ann.new_tab()
        open_studio(ann)
        ann.context.set_offline(True)
        ann.draw((400, 400))
        expect(ann.text("Not saved")).to_be_visible()
        ann.context.set_offline(False)
        expect(ann.text("All changes are kept")).to_be_visible()
        ann.forgive("ERR_INTERNET_DISCONNECTED")

        ann.page = first
        ann.draw((800, 800))
        ann.press(ann.button("Carry on here"))
        expect(ann.text("All changes are kept")).to_be_visible()
        ann.visit("/me/drawings/")
        expect(ann.page.get_by_role("link", name="free draw")).to_have_count(1)

    def test_zoom_pan_and_the_colour_picker(self, person):
        ann = person("Ann")
        open_studio(ann)
        ann.pick("Huge", "Red")
        ann.draw((1000, 600))
        for _ in range(2):
            ann.press(ann.button("Zoom in"))
        ann.sees(RED, (1200, 600))
        ann.pick("Move the page")
        ann.draw(*line((1200, 600), (600, 600)))
        ann.pick("Black", "Pick a colour")
        ann.draw((600, 600))
        ann.draw((600, 1000))
        ann.press(ann.button("200%"))
        ann.sees(RED, (1000, 800))

    def test_two_fingers_zoom_and_draw_nothing(self, person):
        ann = person("Ann", **phone())
        open_studio(ann)
        steps = [
            [
                {**point, "id": n}
                for n, point in enumerate(ann.on_screen([(800 - d, 600), (800 + d, 600)]))
            ]
            for d in range(200, 401, 50)
        ]
        ann.touch("touchStart", *steps[0])
        for fingers in steps[1:]:
            ann.touch("touchMove", *fingers)
        ann.touch("touchEnd")
        expect(ann.button("200%")).to_be_visible()
        expect(ann.button("Undo")).to_be_disabled()

    @pytest.mark.parametrize("device", [{}, phone()], ids=["konami", "taps"])
    def test_the_trainer_is_unlocked_scored_and_levelled_up(self, person, device):
        ann = person("Ann", **device)
        open_studio(ann)
        ann.pick("Huge", "Red")
        ann.draw((100, 100))
        ann.pick("Regular", "Black")
        expect(ann.button("Drawing Trainer")).to_be_hidden()

        def find_the_secret():
            for key in [] if device else KONAMI:
                ann.page.keyboard.press(key)
            for _ in range(5 if device else 0):
                ann.press(ann.page.get_by_role("heading", level=1))

        for begin in (find_the_secret, lambda: ann.press(ann.button("Next"))):
            with ann.page.expect_response("**/trainer/start/") as started:
                begin()
            expect(ann.button("Check")).to_be_visible()
            for stroke in started.value.json()["strokes"]:
                points = list(zip(stroke[::2], stroke[1::2], strict=True))
                ann.draw(*points[::2], points[-1])
            ann.press(ann.button("Check"))
            expect(ann.page.get_by_role("img", name=re.compile("3 stars"))).to_be_visible()
        expect(ann.text("Level 2 of 9")).to_be_visible()
        check_screen(ann, "trainer")
        ann.press(ann.button("Stop training"))
        ann.page.evaluate("scrollTo(0, 0)")
        ann.sees(RED, (100, 100))
        ann.page.reload()
        expect(ann.button("Drawing Trainer")).to_be_visible()
