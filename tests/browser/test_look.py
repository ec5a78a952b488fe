"""Each screen of a game, at each size, in both themes."""

import json

import pytest
from playwright.sync_api import expect

from .checks import canvas_share, check_screen, cold_weight
from .person import DESKTOP, path, phone

DEVICES = {
    "small phone": (phone(320, 568) | {"color_scheme": "dark"}, 0.32),
    "phone": (phone(390, 844), 0.32),
    "phone on its side": (phone(844, 390), 0.38),
    "desktop": (DESKTOP | {"color_scheme": "dark"}, 0.40),
}


@pytest.mark.parametrize(("device", "least_share"), DEVICES.values(), ids=DEVICES)
def test_a_game(person, bot, device, least_share):
    ann = person("Annabel Lee Winterbottom", **device)
    ann.visit("/")
    check_screen(ann, "landing")
    code = ann.create_room()
    bob = bot("Bob", code)
    ann.setting("Rounds").select_option("1")
    check_screen(ann, "lobby")
    for item in ("Invite friends", "Name and avatar"):
        ann.menu(item)
        check_screen(ann, item.split()[0].lower())
        ann.press(ann.button("Close"))

    ann.press(ann.button("Start game"))
    expect(ann.choices).to_have_count(3)
    word = ann.choose()
    ann.draw(*path((300, 900), (800, 200), (1300, 900), (300, 900)))
    check_screen(ann, "drawing")
    assert canvas_share(ann) >= least_share
    bob.do("say", text=word)

    word = bob.choose()["word"]
    ann.say(word + "x")
    expect(ann.log).to_contain_text("So close!")
    ann.field("Your message").blur()
    check_screen(ann, "guessing")
    assert canvas_share(ann) >= least_share
    ann.press(ann.button("Menu"))
    check_screen(ann, "menu")
    ann.press(ann.button("Close"))

    ann.say(word)
    expect(ann.button("Rematch")).to_be_visible()
    check_screen(ann, "podium")


@pytest.fixture
def staged(person, bot):
    """Shows a browser a view that the test has changed, and holds it there."""

    def stage(change, **device):
        host, viewer, sockets = bot("Host"), person("Ann", **device), []
        bot("Bob", host.code)
        host.start()
        host_view = host.view
        viewer.page.route_web_socket("**/socket/", lambda socket: sockets.append(socket))
        viewer.visit(f"/r/{host.code}/")
        viewer.field("Your name").fill("Ann")
        viewer.press(viewer.button("Join"))
        viewer.until(lambda: sockets, "the socket")
        change(host_view)
        sockets[0].send(json.dumps(host.frames[0]))
        sockets[0].send(json.dumps({"t": "view", "view": host_view}))
        expect(viewer.page.get_by_role("timer")).to_be_visible()
        return viewer

    return stage


def turn_of(**turn):
    return lambda view: view["game"].update(turn={"drawer": 2, "canvas": 9} | turn)


@pytest.mark.parametrize("device", [device for device, _ in DEVICES.values()], ids=DEVICES)
def test_the_phases_that_are_over_too_soon_to_check_live(staged, device):
    check_screen(staged(lambda view: None, **device), "choosing")
    check_screen(
        staged(turn_of(phase="reveal", word="cat", gains={1: 900, 2: 90}), **device), "reveal"
    )


def test_a_right_to_left_hint_starts_on_the_right(staged):
    viewer = staged(turn_of(phase="drawing", tiles=["ש", None, None, "ם"], right_to_left=True))
    assert viewer.text("ש").bounding_box()["x"] > viewer.text("ם").bounding_box()["x"]


def test_the_longest_words_fit_the_smallest_phone(staged):
    viewer = staged(turn_of(phase="drawing", tiles=[None] * 24), **phone(320, 568))
    hint = viewer.page.get_by_role("group", name="Hint, 24 characters").bounding_box()
    assert hint["y"] + hint["height"] <= viewer.canvas.bounding_box()["y"]


def test_with_the_keyboard_up_all_that_matters_shows_and_nothing_moves_the_canvas(person, bot):
    host, ann = bot("Host"), person("Ann", **phone(390, 500))
    ann.join(host.code)
    ann.press(ann.button("Ready"))
    host.start(mode="guess", draw_seconds=100)
    word = host.choose()["word"]
    expect(ann.log).to_contain_text("is drawing")
    box = ann.canvas.bounding_box()
    for guess in ("a very long and very wrong guess " * 5, word + "x"):
        ann.say(guess)
    hint = ann.page.get_by_role("group", name="Hint")
    for part in (
        ann.canvas,
        hint,
        ann.page.get_by_role("timer"),
        ann.field("Your message"),
        ann.text("So close!"),
    ):
        expect(part).to_be_in_viewport(ratio=0.99)
    ann.until(lambda: ann.seconds_left() < 100, "the timer to lose a digit")
    assert ann.canvas.bounding_box() == box
    check_screen(ann, "keyboard")


@pytest.mark.parametrize(
    "device", [phone(320, 568), DESKTOP | {"color_scheme": "dark"}], ids=["phone", "desktop"]
)
def test_the_pages_around_the_game(person, bot, device):
    ann = person("Ann", **device)
    pages = {
        "door": f"/r/{bot('Host').code}/",
        "unknown": "/r/AAAAAA/",
        "login": "/accounts/login/",
        "reset": "/accounts/password/reset/",
        "signup": "/accounts/signup/",
    }
    for name, address in pages.items():
        ann.visit(address)
        check_screen(ann, name)
    ann.forgive("404")
    ann.field("Username").fill(f"ann{device['viewport']['width']}")
    ann.page.get_by_label("Password").fill("a-long-secret")
    ann.press(ann.button("Sign up"))
    expect(ann.button("Create room")).to_be_visible()
    for name, address in {"profile": "/me/", "password": "/accounts/password/change/"}.items():
        ann.visit(address)
        check_screen(ann, name)


def test_pages_are_light_and_ask_nobody_else(person, server):
    ann = person("Ann")
    code = ann.create_room()
    for address, most in (("/", 60_000), (f"/r/{code}/", 150_000)):
        weight, hosts = cold_weight(ann, address)
        print(address, weight)
        assert 5_000 < weight <= most
        assert hosts == {f"127.0.0.1:{server.port}"}


@pytest.mark.parametrize("language", ["es", "fr"])  # German has a whole evening on it.
def test_every_language_fits_the_smallest_phone(person, bot, language):
    ann = person("Ann", locale=language, **phone(320, 568))
    for name, address in {
        "landing": "/",
        "gallery": "/gallery/",
        "signup": "/accounts/signup/",
        "studio": "/studio/",
    }.items():
        ann.page.goto(ann.site + address, wait_until="networkidle")
        check_screen(ann, f"{language}-{name}")
    ann.visit("/")
    ann.page.locator("[name=name]").fill("Ann")
    ann.page.locator("[value=create]").tap()
    expect(ann.log).to_contain_text("Ann")
    code = ann.page.url.split("/")[-2]
    host, bob = bot("Ann", code, cookies=ann.context.cookies()), bot("Bob", code)
    check_screen(ann, f"{language}-lobby")
    for dialog in ("menu", "options"):
        ann.page.locator(f"#{dialog}").evaluate("dialog => dialog.showModal()")
        check_screen(ann, f"{language}-{dialog}")
        ann.page.keyboard.press("Escape")
    for mode, part in {
        "together": ".together .sheet",
        "blanks": ".hand",
        "guess": ".choice",
    }.items():
        bob.do("ready", ready=True)
        host.start(mode=mode)
        expect(ann.page.locator(part).first).to_be_visible()
        check_screen(ann, f"{language}-{mode}")
        host.do("end")
        host.until(lambda view: view["stage"] != "game")
        if host.view["stage"] == "podium":
            host.do("rematch", token=host.view["token"])
            host.until(lambda view: view["stage"] == "lobby")
