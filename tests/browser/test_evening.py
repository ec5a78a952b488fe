import pytest
from playwright.sync_api import expect

from tests.support.link import COMPLAINTS, SlowLink

from .evening import Evening
from .person import DESKTOP, phone
from .typist import Typist

DARK = {"color_scheme": "dark"}


@pytest.fixture
def friend(person):
    return person("Bob", reduced_motion="reduce")


def test_by_touch_on_the_smallest_phone(person, friend, server):
    host = person("Ann", locale="de", **phone(320, 568), **DARK)
    Evening(host, friend, server, "touch").spend()


def test_by_keyboard_alone(person, friend, server):
    host = person("Ann", kind=Typist, locale="fr", **DESKTOP)
    Evening(host, friend, server, "keys").spend()


class PatchyEvening(Evening):
    def __init__(self, link, *arguments):
        super().__init__(*arguments)
        self.link = link

    def mishap(self, *strokes):
        host, in_room = self.host, "/r/" in self.host.page.url
        self.link.go_silent()
        for stroke in strokes[:1]:
            host.draw(*stroke)
        self.link.cut()
        trouble = host.text(
            "Connection lost. Reconnecting…" if in_room else "Not saved. Trying again…"
        )
        expect(trouble).to_be_visible()
        for stroke in strokes[1:]:
            host.draw(*stroke)
        self.look("offline" if in_room else "studio-offline")
        self.link.mend()
        expect(trouble).to_be_hidden()
        host.forgive(*COMPLAINTS)


def test_on_a_slow_link_that_drops(person, friend, server):
    with SlowLink(server) as link:
        host = person("Ann", link.url, locale="es", **phone())
        PatchyEvening(link, host, friend, server, "patchy").spend()
        host.page.close()
