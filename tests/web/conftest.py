import pytest
from django.test import Client

from accounts.models import Player, User
from gallery import artworks
from tests.support.art import picture


@pytest.fixture(autouse=True)
def _database(db):
    pass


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
