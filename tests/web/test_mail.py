"""Against a stand-in for a mail server, on loopback."""

import socketserver
import threading

import pytest
from allauth.account.models import EmailAddress
from django.test import Client

from tests.support.server import wait_until

from .conftest import client_of

ADDRESS = "ann@example.org"
FAILED = "be sent. Try again"


class Conversation(socketserver.StreamRequestHandler):
    def handle(self):
        if self.server.hangs_at == "greeting":
            self.server.released.wait()
            return
        self.wfile.write(b"220 hello\r\n")
        for line in self.rfile:
            verb, answer = line[:4].upper().decode(), b"250 fine"
            if verb == self.server.hangs_at:
                self.server.released.wait()
                return
            if verb == "RCPT" and self.server.refuses:
                answer = b"550 no such mailbox"
            elif verb == "DATA":
                self.wfile.write(b"354 go on\r\n")
                self.server.received.append(b"".join(iter(self.rfile.readline, b".\r\n")))
            elif verb == "QUIT":
                answer = b"221 bye"
            self.wfile.write(answer + b"\r\n")


@pytest.fixture
def smtp(settings):
    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Conversation) as server:
        server.hangs_at, server.refuses = None, False
        server.received, server.released = [], threading.Event()
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
        settings.EMAIL_HOST, settings.EMAIL_PORT = server.server_address
        settings.HAS_MAIL, settings.ACCOUNT_EMAIL_VERIFICATION = True, "optional"
        settings.ACCOUNT_SIGNUP_FIELDS = ["username*", "email", "password1*"]
        yield server
        server.released.set()
        server.shutdown()


@pytest.fixture(params=["refuses", "hangs at the greeting", "hangs at the address"])
def broken_smtp(request, smtp, monkeypatch):
    monkeypatch.setattr("accounts.mail.PATIENCE", 0.5)
    smtp.refuses = request.param == "refuses"
    smtp.hangs_at = {"greeting": "greeting", "address": "RCPT"}.get(request.param.split()[-1])
    return smtp


def sign_up(client, address=ADDRESS):
    form = {"username": "ann", "email": address, "password1": "a-long-secret"}
    return client.post("/accounts/signup/", form, follow=True).text


def test_signing_up_sends_a_link(client, smtp):
    page = sign_up(client)
    assert ("Confirmation email sent" in page, FAILED in page) == (True, False)
    assert b"/accounts/confirm-email/" in smtp.received[0]


def test_signing_up_works_without_the_mail_and_says_so(client, broken_smtp):
    page = sign_up(client)
    assert ("Confirmation email sent" in page, FAILED in page) == (False, True)
    assert client.get("/api/v1/me/").json()["guest"] is False


def test_an_address_is_added_without_the_mail(ann, broken_smtp):
    form = {"email": ADDRESS, "action_add": ""}
    page = client_of(ann).post("/accounts/email/", form, follow=True).text
    assert ("Confirmation email sent" in page, FAILED in page) == (False, True)
    assert EmailAddress.objects.get().email == ADDRESS


def test_a_reset_says_the_same_whether_or_not_the_address_has_an_account(ann, broken_smtp):
    EmailAddress.objects.create(user=ann.user, email=ADDRESS, primary=True)
    for address in (ADDRESS, "nobody@example.org"):
        page = Client().post("/accounts/password/reset/", {"email": address}, follow=True).text
        down = broken_smtp.hangs_at == "greeting"
        assert (FAILED in page, "We have sent you an email" in page) == (down, not down)


def test_a_reset_does_not_wait_for_its_mail(ann, smtp, monkeypatch):
    """How long it took would tell that there is an account."""
    EmailAddress.objects.create(user=ann.user, email=ADDRESS, primary=True)
    answered, sent = threading.Event(), []
    monkeypatch.setattr("accounts.mail.PATIENCE", None)
    monkeypatch.setattr(
        "django.core.mail.EmailMessage.send", lambda _: sent.append(answered.wait(5))
    )
    Client().post("/accounts/password/reset/", {"email": ADDRESS})
    answered.set()
    assert wait_until(lambda: sent, "the mail") == [True]


def test_an_address_too_long_to_store_is_refused(client, smtp):
    assert "at most 254" in sign_up(client, "a" * 250 + "@example.org")
