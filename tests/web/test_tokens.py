import re

import pytest
from allauth.account.models import EmailAddress
from django.core.management import call_command
from django.test import Client

from accounts.models import User
from tests.support.server import wait_until

from .conftest import client_of

PASSWORD = "a-long-secret"
NEW = {"password1": "another-secret", "password2": "another-secret"}


@pytest.fixture
def works(ann):
    token = re.search(r'value="([0-9a-f]{40})"', client_of(ann).post("/me/token/").text)[1]

    def works():
        answer = Client().get("/api/v1/me/", headers={"Authorization": f"Token {token}"})
        return answer.status_code == 200

    assert works()
    return works


def test_the_page_says_whether_there_is_a_token_and_revokes_it(ann, works):
    client = client_of(ann)
    page = client.get("/me/token/").text
    assert "You have a token" in page
    assert ann.user.auth_token.key not in page
    page = client.post("/me/token/", {"action": "revoke"}, follow=True).text
    assert ("You have no token" in page, "Revoke" in page, works()) == (True, False, False)


def test_changing_the_password_ends_it(ann, works):
    client_of(ann).post("/accounts/password/change/", {"oldpassword": PASSWORD, **NEW})
    assert not works()


def test_a_reset_ends_it(client, ann, works, settings, mailoutbox):
    settings.HAS_MAIL = True
    EmailAddress.objects.create(user=ann.user, email="ann@example.org", primary=True)
    client.post("/accounts/password/reset/", {"email": "ann@example.org"})
    link = re.search(r"/accounts/\S+", wait_until(lambda: mailoutbox, "mail")[0].body)[0]
    assert works()
    client.post(client.get(link).url, NEW)
    assert not works()


@pytest.mark.parametrize("form", [NEW, {"usable_password": "false", "unset-password": ""}])
def test_an_admin_who_sets_or_disables_the_password_ends_it(admin_client, ann, works, form):
    admin_client.post(f"/admin/accounts/user/{ann.user.pk}/password/", form)
    assert not works()


def test_the_command_ends_it(works, monkeypatch):
    monkeypatch.setattr("getpass.getpass", lambda prompt: "another-secret")
    call_command("changepassword", "ann")
    assert not works()


def test_it_outlives_a_stronger_hash_and_other_edits(client, works, settings):
    settings.PASSWORD_HASHERS = [
        "django.contrib.auth.hashers.ScryptPasswordHasher",
        *settings.PASSWORD_HASHERS,
    ]
    client.post("/accounts/login/", {"login": "ann", "password": PASSWORD})
    user = User.objects.get()
    assert user.password.startswith("scrypt$")
    user.save()
    assert works()
