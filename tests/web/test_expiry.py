from datetime import timedelta

import pytest
from django.contrib.sessions.backends.db import SessionStore as ReleasedStore
from django.contrib.sessions.models import Session
from django.test import Client
from django.utils import timezone

from accounts.models import Player
from games.models import Room
from games.storage import expiry


@pytest.fixture
def run_on(monkeypatch):
    """Runs the site on each of the days, counted from today."""
    today = timezone.now()

    def run(*days):
        for day in days:
            monkeypatch.setattr(timezone, "now", lambda day=day: today + timedelta(day, 60))
            while expiry.sweep():
                pass
        return [model.objects.count() for model in (Player, Room, Session)]

    return run


@pytest.fixture(autouse=True)
def guest(_database):
    client = Client()
    client.post("/", {"name": "Gus"})
    return client


@pytest.mark.parametrize("ahead", [40, 4000])
@pytest.mark.parametrize("before", [[], range(10)], ids=["first start", "while running"])
def test_a_clock_that_leaps_ahead_deletes_nothing(run_on, guest, before, ahead):
    restarts = [10 + ahead + hours / 24 for hours in range(0, 72, 6)]
    assert run_on(*before, *restarts) == [1, 1, 1]
    assert "Gus" in guest.get("/").text
    assert run_on(11, 12) == [1, 1, 1]


def test_a_site_that_is_always_on_deletes_on_the_day(run_on):
    assert run_on(*range(30)) == [1, 1, 1]
    assert run_on(30) == [0, 0, 1]
    assert run_on(*range(31, 91)) == [0, 0, 0]


@pytest.mark.parametrize("every", [7, 30])
def test_a_site_that_runs_now_and_then_deletes_in_the_end(run_on, every):
    assert run_on(*range(0, 100 + 6 * every, every)) == [0, 0, 0]


@pytest.mark.parametrize("wrong", [4000, -4000])
def test_expiry_goes_on_once_the_clock_is_right_again(run_on, wrong):
    assert run_on(0, wrong, *range(1, 30)) == [1, 1, 1]
    assert run_on(30) == [0, 0, 1]


def test_a_session_from_the_released_version_opens_until_it_expires(client, settings):
    session = ReleasedStore()
    session["guest"] = str(Player.objects.get().pk)
    session.save()
    client.cookies[settings.SESSION_COOKIE_NAME] = session.session_key
    assert "Gus" in client.get("/").text
    Session.objects.update(expire_date=timezone.now() - timedelta(seconds=1))
    assert "Gus" not in client.get("/").text
