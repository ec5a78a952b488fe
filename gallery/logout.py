"""Tells a browser who has logged out, so that it forgets their drawings.

A cookie does it, because Clear-Site-Data is ignored on plain http, and would also wipe the work
of somebody else whose session has merely ended. static/js/lib/logout.js reads it.
"""

from typing import Any

from django.conf import settings
from django.contrib.auth.signals import user_logged_out
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin

from accounts.players import current_player

from .models import unguessable_id

COOKIE = "scribbla_logout"
_FORMER_GUESTS_NAMED = 20


@receiver(user_logged_out)
def note_who_leaves(request: HttpRequest, **_: Any) -> None:
    if not (player := current_player(request)):
        return
    former = player.former_guests.order_by("-created_at")[:_FORMER_GUESTS_NAMED]
    leaving = [player, *former]
    request.META[COOKIE] = ".".join([unguessable_id(), *(str(each.pk) for each in leaving)])


class LogoutMiddleware(MiddlewareMixin):
    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if notice := request.META.get(COOKIE):
            response.set_cookie(
                COOKIE,
                notice,
                max_age=settings.SESSION_COOKIE_AGE,
                path=settings.SESSION_COOKIE_PATH,
                secure=settings.SESSION_COOKIE_SECURE,
                samesite="Lax",
            )
        return response
