"""A browser that posts a form twice drops the first answer, and its cookies too."""

import asyncio
import copy
import re
import threading
from urllib.parse import urlencode

import pytest
from allauth.account.models import EmailAddress
from asgiref.testing import ApplicationCommunicator
from django.contrib.auth.signals import user_logged_in
from django.core.handlers.asgi import ASGIHandler
from django.db import connection
from django.test import Client

from accounts.adapter import AccountAdapter
from accounts.models import Player, User
from gallery import artworks
from gallery.models import Artwork
from games.models import Room
from tests.support.art import picture
from tests.support.server import wait_until

from .conftest import member

PASSWORD = "a-long-secret"
NEW_PASSWORD = {"password1": "another-secret", "password2": "another-secret"}
FORM = "application/x-www-form-urlencoded"


class Browser(Client):
    def __init__(self, player=None):
        super().__init__(enforce_csrf_checks=True)
        if player:
            self.force_login(player.user)

    def fill(self, **fields):
        token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', self.get("/").text)[1]
        return urlencode({"csrfmiddlewaretoken": token, **fields})

    def submit(self, path, **fields):
        return self.post(path, self.fill(**fields), FORM)

    def twin(self):
        twin = Browser()
        twin.cookies = copy.deepcopy(self.cookies)
        return twin

    @property
    def player(self):
        return Player.objects.filter(pk=self.get("/api/v1/me/").json().get("id")).first()


def at_once(*calls):
    answers, start = {}, threading.Barrier(len(calls))

    def run(call):
        start.wait()
        try:
            answers[call] = call()
        finally:
            connection.close()

    threads = [threading.Thread(target=run, args=[call]) for call in calls]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    return [answers[call] for call in calls]


@pytest.fixture(params=["at once", "with the old cookies", "with the new cookies"])
def tap_twice(request, transactional_db):
    def tap(browser, path, **fields):
        body = browser.fill(**fields)
        first = browser if request.param == "with the new cookies" else browser.twin()
        taps = [lambda one=one: one.post(path, body, FORM) for one in (first, browser)]
        return (at_once(*taps) if request.param == "at once" else [tap() for tap in taps])[1]

    return tap


@pytest.fixture
def guest():
    browser = Browser()
    browser.submit("/me/", name="Guest")
    artworks.keep(browser.player, "snail", picture())
    return browser


def test_signing_up(tap_twice, guest):
    assert tap_twice(guest, "/accounts/signup/", username="ann", password1=PASSWORD).url == "/"
    assert guest.player == Artwork.objects.get().owner == User.objects.get().player


def test_logging_in_answering_for_the_guest_and_logging_out(tap_twice, guest, ann):
    question = tap_twice(guest, "/accounts/login/", login="ann", password=PASSWORD).url
    assert "Was that you?" in guest.get(question).text
    assert tap_twice(guest, question, merge="yes").url == "/"
    assert guest.player == Artwork.objects.get().owner == ann
    assert tap_twice(guest, "/accounts/logout/").url == "/"
    assert guest.player is None


def test_changing_the_password_and_deleting_the_account(tap_twice, ann):
    browser = Browser(ann)
    changed = tap_twice(browser, "/accounts/password/change/", oldpassword=PASSWORD, **NEW_PASSWORD)
    assert "successfully changed" in browser.get(changed.url).text
    assert browser.player == ann
    deleted = tap_twice(browser, "/me/delete/", password="another-secret")
    assert "all gone" in browser.get(deleted.url).text
    assert not User.objects.exists()


def test_adding_and_confirming_an_address_and_resetting_by_it(tap_twice, ann, settings, mailoutbox):
    def link():
        return re.search(r"/accounts/\S+", wait_until(lambda: mailoutbox, "mail").pop().body)[0]

    settings.HAS_MAIL = True
    browser, address = Browser(ann), "ann@example.org"
    assert tap_twice(browser, "/accounts/email/", email=address, action_add="").status_code == 302
    assert tap_twice(browser, link()).status_code == 302
    assert EmailAddress.objects.get().verified
    browser = Browser()
    tap_twice(browser, "/accounts/password/reset/", email=address)
    assert tap_twice(browser, browser.get(link()).url, **NEW_PASSWORD).url.endswith("/key/done/")
    assert not mailoutbox


def test_the_token_shown_is_the_one_that_works(tap_twice, ann):
    token = re.search(r'value="([0-9a-f]{40})"', tap_twice(Browser(ann), "/me/token/").text)[1]
    answer = Client().get("/api/v1/me/", headers={"Authorization": f"Token {token}"})
    assert answer.json()["name"] == "Ann"


@pytest.mark.parametrize("action", ["create", "quick"])
def test_one_room_is_made(tap_twice, action):
    browser = Browser()
    address = tap_twice(browser, "/", name="Ann", action=action).url
    assert address == Room.objects.get().get_absolute_url()
    assert browser.player == Player.objects.get() == Room.objects.get().host


@pytest.mark.parametrize("path", ["/r/BCDFGH/", "/me/"])
def test_one_guest_is_made(tap_twice, path):
    Room.objects.create(code="BCDFGH")
    browser = Browser()
    assert tap_twice(browser, path, name="Bob").url == path
    assert browser.player == Player.objects.get()


def test_publishing_liking_and_deleting_a_drawing(tap_twice, ann, art):
    browser, page = Browser(ann), art.get_absolute_url()
    assert tap_twice(browser, f"{page}manage/", action="publish").url == page
    assert tap_twice(Browser(), f"{page}react/", action="like").url == page
    assert Artwork.objects.get().like_count == 1
    deleted = tap_twice(browser, f"{page}manage/", action="delete")
    assert "The drawing is deleted" in browser.get(deleted.url).text


def test_a_form_counts_again_after_another(public_art):
    browser, path = Browser(member("Bob")), f"{public_art.get_absolute_url()}react/"
    like, unlike = browser.fill(action="like"), browser.fill(action="unlike")
    for body in (like, unlike, like):
        browser.post(path, body, FORM)
    assert Artwork.objects.get().like_count == 1


def test_an_answer_goes_to_no_other_browser(ann):
    browser, other = Browser(), Browser()
    body = browser.fill(login="ann", password=PASSWORD)
    other.get("/")
    assert browser.post("/accounts/login/", body, FORM).status_code == 302
    assert other.post("/accounts/login/", body, FORM).status_code == 403
    assert Browser().post("/accounts/login/", body, FORM).status_code == 403


def test_a_post_is_finished_though_the_browser_hangs_up(transactional_db, guest):
    body = guest.fill(username="ann", password1=PASSWORD)
    cookies = "; ".join(f"{name}={each.value}" for name, each in guest.cookies.items())
    headers = {"cookie": cookies, "content-type": FORM, "content-length": str(len(body))}
    scope = {"type": "http", "method": "POST", "path": "/accounts/signup/"}
    scope["headers"] = [(k.encode(), v.encode()) for k, v in headers.items()]
    scope |= {"client": ("127.0.0.1", 1), "server": ("testserver", 80)}

    async def hang_up_half_way():
        first, loop = ApplicationCommunicator(ASGIHandler(), scope), asyncio.get_running_loop()

        def hang_up(**_):
            leaving = first.send_input({"type": "http.disconnect"})
            asyncio.run_coroutine_threadsafe(leaving, loop).result()

        user_logged_in.connect(hang_up)
        await first.send_input({"type": "http.request", "body": body.encode()})
        await first.wait(10)
        user_logged_in.disconnect(hang_up)

    asyncio.run(hang_up_half_way())
    joined = User.objects.get().last_login
    assert guest.post("/accounts/signup/", body, FORM).url == "/"
    assert guest.player == Artwork.objects.get().owner
    assert User.objects.get().last_login == joined


def test_signing_up_again_from_a_reloaded_page_logs_in(guest):
    guest.twin().submit("/accounts/signup/", username="ann", password1=PASSWORD)
    stranger = Browser().submit("/accounts/signup/", username="ann", password1="another-secret")
    assert "already exists" in stranger.text
    assert guest.submit("/accounts/signup/", username="ann", password1=PASSWORD).url == "/"
    assert guest.player == Artwork.objects.get().owner


def test_of_two_people_who_take_one_username_at_once_one_is_told(transactional_db, monkeypatch):
    both_checked = threading.Barrier(2, timeout=10)
    monkeypatch.setattr(AccountAdapter, "clean_password", lambda *_, **__: both_checked.wait())

    def sign_up(password):
        return lambda: Browser().submit("/accounts/signup/", username="ann", password1=password)

    answers = at_once(sign_up("one-secret"), sign_up("another-secret"))
    made, refused = sorted(answers, key=lambda answer: -answer.status_code)
    assert (made.url, "already exists" in refused.text) == ("/", True)
