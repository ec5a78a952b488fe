import pytest
from playwright.sync_api import expect

from .checks import check_screen
from .person import DESKTOP, line, phone

PAIRS = "\n".join(
    [*(f"Prompt {n}: first ___, then ___." for n in range(3)), *(f"answer {n}" for n in range(27))]
)


def hand(one):
    return one.page.get_by_role("group", name="Your hand").get_by_role("button")


def plays(one):
    return one.page.get_by_role("group", name="The table").get_by_role("button")


def set_up(host, *guests, pack=None, rules=()):
    code = host.create_room()
    host.pick("Blanks")
    if pack:
        for name in ("Everyday chaos", "School daze", "Dragons and such", "Lost in space"):
            host.page.get_by_label(name).uncheck()
        host.press(host.button("Add a pack"))
        host.page.get_by_role("dialog").get_by_label("Paste or type here").fill(pack)
        host.press(host.button("Preview"))
        host.press(host.button("Keep and use"))
        expect(host.page.get_by_role("checkbox", name="My list")).to_be_checked()
    for rule in rules:
        host.page.get_by_label(rule).check()
    host.page.get_by_label("Points to win").select_option("1")
    for guest in guests:
        guest.join(code)
        guest.press(guest.button("Ready"))
    return code


def play_any(one):
    expect(hand(one).first).to_be_enabled()
    for card in hand(one).filter(has_not_text="Wild card").all():
        if one.button("Play").is_visible():
            break
        one.press(card)
    one.press(one.button("Play"))


def test_three_and_a_spectator_play_to_a_win_with_a_pair_a_drawing_and_a_reload(person):
    ann, bob, cy = person("Ann"), person("Bob", **phone()), person("Cy", reduced_motion="reduce")
    code = set_up(ann, bob, cy, pack=PAIRS, rules=["Wild cards"])
    expect(bob.text("And the host's own")).to_be_visible()
    wild = hand(bob).filter(has_text="Wild card").first
    # The deal is random, and about half of all hands have a wild card.
    while True:
        ann.press(ann.button("Start game"))
        expect(hand(bob)).to_have_count(7)
        if wild.count():
            break
        for label in ("Host's controls", "End game", "End it", "Rematch"):
            if label == "Rematch":
                for one in (bob, cy):
                    one.press(one.button(label))
            ann.menu(label) if label == "Host's controls" else ann.press(ann.button(label))
    dee = person("Dee")
    dee.join(code)
    assert not any("answer " in frame for frame in dee.frames)

    first = hand(bob).filter(has_not_text="Wild card").first
    bob.press(first)
    bob.press(wild)
    bob.pick("Huge", "Red")
    bob.draw(*line((200, 600), (1400, 600)))
    for size in ({"width": 844, "height": 390}, {"width": 390, "height": 844}):
        bob.page.set_viewport_size(size)
        expect(bob.page.get_by_role("radio", name="Brown")).to_be_in_viewport()
        check_screen(bob, "wild-card")
    bob.press(bob.button("Use it"))
    sentence = f"first {first.inner_text()}, then (a drawing)."
    expect(bob.text(sentence)).to_be_visible()
    bob.press(bob.button("Play"))
    play_any(cy)

    ann.press(ann.button("Turn one up"))
    expect(plays(dee).filter(has_text="answer")).to_have_count(1)
    cy.page.reload()
    expect(plays(cy).filter(has_text="answer")).to_have_count(1)
    expect(cy.page.get_by_role("button", name="Face-down answer")).to_have_count(1)
    ann.press(ann.button("Turn one up"))

    drawn = dee.page.get_by_role("img", name="A drawn answer")
    red = "c => c.getContext('2d').getImageData(c.width / 2, c.height / 2, 1, 1).data.join() === '229,51,42,255'"
    dee.until(lambda: drawn.evaluate(red), "the drawing")
    expect(ann.button("Tap your favourite")).to_be_visible()
    ann.press(plays(ann).filter(has=ann.page.get_by_role("img")))
    ann.screenshot("judging")
    ann.press(ann.button("Crown it"))
    for one in (ann, bob, cy, dee):
        expect(one.page.get_by_role("heading", name="Bob wins!")).to_be_visible()
        expect(one.page.get_by_role("list", name="Winning sentences")).to_contain_text(sentence)
    dee.screenshot("blanks-podium")


def test_by_keyboard_alone(person):
    ann, bob = person("Ann"), person("Bob")
    set_up(ann, bob)

    def use(one, control):
        expect(control).to_be_enabled()
        for _ in range(80):
            if control.evaluate("element => element === document.activeElement"):
                return one.page.keyboard.press("Enter")
            one.page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {control}")

    use(ann, ann.button("Start game"))
    expect(hand(bob)).to_have_count(7)
    for card in hand(bob).all():
        if not bob.button("Play").is_visible():
            use(bob, card)
    use(bob, bob.button("Play"))
    for count in (1, 0):
        use(ann, ann.button("Turn one up"))
        expect(ann.page.get_by_role("button", name="Face-down answer")).to_have_count(count)
    use(ann, plays(ann).first)
    use(ann, ann.button("Crown it"))
    expect(bob.text("wins!")).to_be_visible()


DEVICES = {
    "small": phone(320, 568),
    "phone": phone() | {"color_scheme": "dark"},
    "on its side": phone(844, 390),
    "desktop": DESKTOP,
}


@pytest.mark.parametrize("device", DEVICES.values(), ids=DEVICES)
def test_a_vote_at_each_size(person, device):
    ann, bob = person("Ann", **device), person("Bob", reduced_motion="reduce")
    set_up(ann, bob, rules=["Everyone votes", "One hand swap"])
    check_screen(ann, "blanks-lobby")
    ann.press(ann.button("Start game"))
    play_any(bob)
    expect(hand(ann).first).to_be_enabled()
    ann.press(hand(ann).first)
    check_screen(ann, "blanks-hand")
    ann.press(hand(ann).first)
    play_any(ann)
    expect(ann.button("Tap your favourite")).to_be_visible()
    ann.press(plays(ann).filter(has_not_text="Yours").first)
    check_screen(ann, "blanks-vote")
    ann.press(ann.button("Vote"))
    expect(ann.text("Your vote")).to_be_visible()
