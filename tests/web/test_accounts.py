import re
from xml.etree import ElementTree

import pytest
from allauth.account.models import EmailAddress
from django.test import Client

from accounts import avatars
from accounts.limits import network_of
from accounts.models import Player, User
from games.models import Room
from tests.support.server import wait_until

PASSWORD = "a-long-secret"


def sign_up(client, username):
    return client.post("/accounts/signup/", {"username": username, "password1": PASSWORD})


def log_in(client, username, password=PASSWORD, **extra):
    return client.post("/accounts/login/", {"login": username, "password": password, **extra})


def test_a_guest_who_signs_up_keeps_name_avatar_and_rooms(client):
    client.post("/", {"name": "Ann", "avatar": 42})
    assert sign_up(client, "ann99").url == "/"
    player = Room.objects.get().host
    assert (player.user.username, player.name, player.avatar) == ("ann99", "Ann", 42)


def test_after_logging_out_the_browser_is_nobody(client):
    client.post("/", {"name": "Ann"})
    sign_up(client, "ann")
    client.post("/accounts/logout/")
    assert "Ann" not in client.get("/").text


@pytest.mark.parametrize(("answer", "owner"), [("yes", "Ann"), ("no", "Guest")])
def test_logging_in_asks_about_the_guest_and_overwrites_nothing(client, answer, owner):
    user = User.objects.create_user("ann", password=PASSWORD)
    Player.objects.create(name="Ann", avatar=1, user=user)
    client.post("/", {"name": "Guest", "avatar": 2})
    question = log_in(client, "ann", next="/me/").url
    assert "Guest" in client.get(question).text
    assert client.post(question, {"merge": answer}).url == "/me/"
    assert Room.objects.get().host.name == owner
    assert Player.objects.filter(user=user, name="Ann", avatar=1).exists()


def test_changing_the_password(client):
    sign_up(client, "ann")
    new = {"oldpassword": PASSWORD, "password1": "another-secret", "password2": "another-secret"}
    client.post("/accounts/password/change/", new)
    assert log_in(Client(), "ann").status_code == 200
    assert log_in(Client(), "ann", "another-secret").status_code == 302


def test_without_mail_the_reset_page_says_whom_to_ask(client):
    assert "whoever runs it" in client.get("/accounts/password/reset/").text


def test_with_mail_a_password_is_reset_by_a_link(client, settings, mailoutbox):
    settings.HAS_MAIL = True
    user = User.objects.create_user("ann", "ann@example.org", PASSWORD)
    EmailAddress.objects.create(user=user, email=user.email, primary=True)
    client.post("/accounts/password/reset/", {"email": user.email})
    form = client.get(
        re.search(r"/accounts/\S+", wait_until(lambda: mailoutbox, "mail")[0].body)[0]
    ).url
    client.post(form, {"password1": "another-secret", "password2": "another-secret"})
    assert log_in(Client(), "ann", "another-secret").status_code == 302


def test_accounts_can_be_compulsory(client, settings):
    path = client.post("/", {"name": "Guest"}).url
    settings.REQUIRE_ACCOUNT = True
    for response in (client.get(path), client.post("/", {"name": "Guest"}), client.get("/me/")):
        assert response.url.startswith("/accounts/login/")
    sign_up(client, "ann")
    assert client.get(path).status_code == 200


def test_forty_people_behind_one_address_sign_up_mistype_log_in_and_make_rooms():
    for n in range(40):
        assert sign_up(Client(), f"pupil{n}").status_code == 302
        client = Client()
        for _ in range(2):
            log_in(client, f"pupil{n}", "typo")
            client.post("/", {"action": "join", "code": "AAAAAA"})
        assert log_in(client, f"pupil{n}").status_code == 302
        room = client.post("/", {"name": "Pupil"}).url
    assert client.get(room).status_code == 200  # The last is the nearest to every limit.
    assert Room.objects.count() == 40


def test_guessing_one_password_is_stopped_also_at_the_admins_door(client):
    sign_up(Client(), "ann")
    assert client.get("/admin/login/").url.startswith("/accounts/login/")
    for _ in range(10):
        log_in(client, "ann", "guess")
    assert "Too many failed" in log_in(client, "ann").text


def test_avatars_are_well_formed_stable_and_varied(client):
    faces = [avatars.draw(seed) for seed in range(200)]
    assert all(ElementTree.fromstring(face) is not None for face in faces)
    assert len(set(faces)) == 200
    assert client.get("/avatar/7.svg").text == faces[7]


def test_an_ipv6_subscriber_counts_as_one_address():
    assert network_of("2001:db8::1") == network_of("2001:db8::2") != network_of("2001:db8:1::1")
    assert network_of("::ffff:127.0.0.2") == "127.0.0.2"
