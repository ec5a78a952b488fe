from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from .forms import refuse_blocked_words
from .models import User
from .players import adopt_guest, guest_of


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    def save_user(self, request: HttpRequest, user: User, form: Any, commit: bool = True) -> User:
        super().save_user(request, user, form, commit)
        adopt_guest(request.session, user)
        return user

    def clean_username(self, username: str, shallow: bool = False) -> str:
        refuse_blocked_words(username)  # It becomes the player's name.
        return str(super().clean_username(username, shallow))

    def post_login(self, request: HttpRequest, user: User, **details: Any) -> HttpResponse:
        onward: HttpResponse = super().post_login(request, user, **details)
        if guest_of(request.session) is None:
            return onward
        # Computers are shared: the guest may have been somebody else.
        return redirect(reverse("merge_guest", query={"next": onward["Location"]}))
