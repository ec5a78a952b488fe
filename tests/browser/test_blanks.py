import pytest
from playwright.sync_api import expect

from .checks import check_screen
from .person import DESKTOP, line, phone

PAIRS = "\n".join(
    [*(f"Prompt {n}: first ___, then ___." for n in range(3)), *(f"answer {n}" for n in range(27))]
)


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
    host.setting("Points to win").select_option("1")
    for guest in guests:
        guest.join(code)
        guest.press(guest.button("Ready"))
    return code


def play_any(one):
    expect(one.hand.first).to_be_enabled()
    for card in one.hand.filter(has_not_text="Wild card").all():
        if one.button("Play").is_visible():
            break
        one.press(card)
    one.press(one.button("Play"))


def shows_red(one, holder):
    red = "c => c.getContext('2d').getImageData(c.width / 2, c.height / 2, 1, 1).data.join() === '229,51,42,255'"
    drawn = holder.get_by_role("img", name="A drawn answer")
    one.until(lambda: drawn.evaluate(red), "the drawing")


def test_three_and_a_spectator_play_to_a_win_with_a_pair_a_drawing_and_a_reload(person):
    ann, bob, cy = person("Ann"), person("Bob", **phone()), person("Cy", reduced_motion="reduce")
    code = set_up(ann, bob, cy, pack=PAIRS, rules=["Wild cards"])
    expect(bob.text("And the host's own")).to_be_visible()
    wild = bob.hand.filter(has_text="Wild card").first
    # The deal is random, and about half of all hands have a wild card.
    while True:
        ann.press(ann.button("Start game"))
        expect(bob.hand).to_have_count(7)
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

    first = bob.hand.filter(has_not_text="Wild card").first
    bob.press(wild)
    bob.type(bob.field("Your answer"), "half a thou")
    bob.page.reload()
    expect(bob.hand.first).to_be_enabled()
    bob.press(bob.hand.filter(has_text="half a thou"))
    bob.type(bob.field("Your answer"), "")
    bob.press(bob.button("Close"))
    bob.press(first)
    bob.press(wild)
    bob.pick("Huge", "Red")
    bob.draw(*line((200, 600), (1400, 600)))
    for size in ({"width": 844, "height": 390}, {"width": 390, "height": 844}):
        bob.page.set_viewport_size(size)
        expect(bob.page.get_by_role("radio", name="Brown")).to_be_in_viewport()
        check_screen(bob, "wild-card")
    bob.press(bob.button("Use it"))
    sentence = f"first {first.inner_text()}, then ."
    shows_red(bob, bob.text(sentence))
    bob.press(bob.button("Play"))
    play_any(cy)

    ann.press(ann.button("Turn one up"))
    expect(dee.plays.filter(has_text="answer")).to_have_count(1)
    cy.page.reload()
    expect(cy.plays.filter(has_text="answer")).to_have_count(1)
    expect(cy.page.get_by_role("button", name="Face-down answer")).to_have_count(1)
    ann.press(ann.button("Turn one up"))

    shows_red(dee, dee.plays)
    expect(ann.button("Tap your favourite")).to_be_visible()
    ann.press(ann.plays.filter(has=ann.page.get_by_role("img")))
    ann.screenshot("judging")
    ann.press(ann.button("Crown it"))
    for one in (ann, bob, cy, dee):
        expect(one.page.get_by_role("heading", name="Bob wins!")).to_be_visible()
        expect(one.page.get_by_role("list", name="Winning sentences")).to_contain_text(sentence)
    dee.page.reload()
    for one in (ann, dee):
        shows_red(one, one.find("list", "Winning sentences"))
    check_screen(dee, "blanks-podium")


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
    expect(ann.hand.first).to_be_enabled()
    ann.press(ann.hand.first)
    check_screen(ann, "blanks-hand")
    ann.press(ann.hand.first)
    play_any(ann)
    expect(ann.button("Tap your favourite")).to_be_visible()
    ann.press(ann.plays.filter(has_not_text="Yours").first)
    check_screen(ann, "blanks-vote")
    ann.press(ann.button("Vote"))
    expect(ann.text("Your vote")).to_be_visible()
