"""Normalising a pile of accents takes quadratic time, so no long text may get that far."""

import unicodedata

import pytest

from accounts.models import Player
from accounts.text import visible_line

from .conftest import client_of

PILE = "a" + "\u0301\u0323" * 5000


@pytest.fixture(autouse=True)
def _nothing_long_is_normalised(monkeypatch):
    normalize, lengths = unicodedata.normalize, [0]

    def measured(form, text):
        lengths.append(len(text))
        return normalize(form, text)

    monkeypatch.setattr(unicodedata, "normalize", measured)
    yield
    assert max(lengths) <= 2000


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("  Zoe\u0308 \n B\u202e ", "Zoë B"),
        ("\u200b\u3164\u0301\u2800", ""),
        ("x" * 23 + " and more", "x" * 23),
        ("\u200b" * 24 + "x", ""),
        ("e\u0301" * 24, "é" * 24),
    ],
)
def test_a_name_is_one_short_line_that_shows(typed, shown):
    assert visible_line(typed) == shown


def test_a_pile_of_accents_is_cut_short():
    assert len(visible_line(PILE)) == 24


def test_a_long_name_is_refused_by_the_page_and_the_api(client, ann):
    assert "Keep it to 24" in client.post("/", {"name": PILE}).text
    response = client_of(ann).patch("/api/v1/me/", {"name": PILE}, "application/json")
    assert "at most" in response.json()["name"][0]
    assert Player.objects.get().name == "Ann"
