"""Kept albums, on the wall and on their own pages."""

import zipfile

import pytest
from playwright.sync_api import expect

from .checks import check_screen
from .person import phone

SEED = """
from accounts.models import Player
from tests.support.art import DOT
from tests.web.albums import drew, keep, wrote

me = Player.objects.filter(name="Reader").latest("created_at")
other = Player.objects.create(name="W" * 24)
keep(wrote(me, "A snail on skates"), drew(other), wrote(me, "قطة تركب دراجة!"), wrote(other, "W" * 100))
keep(drew(me), drew(other), drew(me), number=2, layout="stack")
keep(drew(me), drew(other, DOT), number=3, layout="loop")
print(me.attendances.get().wall_id)
"""


@pytest.fixture
def reader(person, server):
    reader = person("Reader", **phone(320, 568))
    reader.create_room()
    wall = server.manage("shell", "--no-imports", "--command", SEED).strip()
    reader.visit(f"/walls/{wall}/")
    return reader


def test_reading_downloading_and_reporting_a_games_albums(reader):
    page = reader.page
    check_screen(reader, "album-wall")
    with page.expect_download() as download:
        reader.press(reader.find("link", "All albums as a ZIP"))
    with zipfile.ZipFile(download.value.path()) as zipped:
        assert (len(zipped.namelist()), zipped.testzip()) == (6, None)

    reader.press(page.get_by_role("link", name="A snail on skates"))
    expect(page.get_by_text("قطة تركب دراجة!")).to_have_css("direction", "rtl")
    check_screen(reader, "album-sequence")

    reader.press(reader.find("link", "Next"))
    expect(page.locator(".joined .drawing")).to_have_count(3)
    head, body, _ = (each.bounding_box() for each in page.locator(".joined .drawing").all())
    assert body["y"] == pytest.approx(head["y"] + head["height"], abs=0.1)
    assert body["height"] == pytest.approx(head["height"] * 1050 / 1200, abs=0.1)
    check_screen(reader, "album-stack")

    reader.press(reader.find("link", "Next"))
    expect(page.locator(".flipbook img").last).to_be_visible()
    reader.press(reader.button("Replay"))
    expect(reader.button("Replay")).to_have_attribute("aria-pressed", "false")
    check_screen(reader, "album-loop")

    reader.press(reader.button("Report"))
    reader.press(reader.button("Send report"))
    expect(reader.text("Thank you. An admin will take a look.")).to_be_visible()
