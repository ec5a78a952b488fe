from functools import cache

import pytest
from django.test import Client

from accounts.models import Player, User
from gallery import artworks, process_pool
from gallery.export import formats
from tests.support.art import picture

_run = process_pool.run
_run_once = cache(_run)


@pytest.fixture(autouse=True)
def _database(db):
    pass


@pytest.fixture(autouse=True)
def _each_file_is_rendered_once(monkeypatch):
    """Most tests that ask who may have a file ask it of the same drawing."""

    def run(function, *arguments, **keywords):
        return (_run_once if function is formats.render else _run)(function, *arguments, **keywords)

    monkeypatch.setattr(process_pool, "run", run)


def client_of(player):
    client = Client()
    if player.user:
        client.force_login(player.user)
    else:
        session = client.session
        session["guest"] = str(player.pk)
        session.save()
    return client


def member(name):
    return Player.objects.create(
        name=name, user=User.objects.create_user(name.lower(), password="a-long-secret")
    )


@pytest.fixture
def ann():
    return member("Ann")


@pytest.fixture
def art(ann):
    return artworks.keep(ann, "snail", picture())


@pytest.fixture
def public_art(art):
    artworks.publish(art)
    return art
