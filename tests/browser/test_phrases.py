from functools import partial

from playwright.sync_api import expect

from tests.support.server import wait_until

from .person import phone


def test_a_game_speaks_the_players_language_whether_it_came_with_the_page_or_later(person, bot):
    ann = person("Ann", locale="de", **phone(320, 568))
    bot("Bob", ann.create_room())
    length = ann.text("Das dauert bis zu")
    expect(length).to_be_visible()

    ann.pick("Blanks")
    expect(ann.setting("Points to win")).to_be_visible()
    page = partial(ann.context.request.get, ann.page.url)
    wait_until(lambda: 'data-mode="blanks"' in page().text(), "the room to be saved")
    ann.page.reload()
    expect(ann.setting("Points to win")).to_be_visible()
    assert ann.page.evaluate("gettext('Your turn!')") == "Your turn!"

    ann.pick("Draw & guess")
    expect(length).to_be_visible()
