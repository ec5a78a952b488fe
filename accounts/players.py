"""Who is behind a session, and how a guest becomes an account's player."""

from django.conf import settings
from django.contrib.auth.models import AnonymousUser
from django.contrib.sessions.backends.base import SessionBase
from django.db import transaction
from django.dispatch import Signal
from django.http import HttpRequest

from .models import MAX_NAME_LENGTH, Player, User

_GUEST_KEY = "guest"

guest_merged = Signal()
"""Sent with `guest` and `player`, in a transaction. Receivers hand the guest's things over."""


def guest_of(session: SessionBase) -> Player | None:
    """The session's guest. Logging in leaves them there until they are merged or dismissed."""
    if _GUEST_KEY not in session:
        return None
    return Player.objects.filter(pk=session[_GUEST_KEY], user=None, merged_into=None).first()


def player_of(session: SessionBase, user: User | AnonymousUser) -> Player | None:
    if user.is_authenticated:
        defaults = {"name": user.get_username()[:MAX_NAME_LENGTH]}
        return Player.objects.get_or_create(user_id=user.pk, defaults=defaults)[0]
    return None if settings.REQUIRE_ACCOUNT else guest_of(session)


def current_player(request: HttpRequest) -> Player | None:
    return player_of(request.session, request.user)


def introduce(request: HttpRequest, name: str, avatar: int) -> Player:
    """Names the request's player, who becomes a new guest if they were nobody."""
    player = current_player(request)
    if player is None:
        player = Player.objects.create(name=name, avatar=avatar)
        request.session[_GUEST_KEY] = str(player.pk)
    elif (player.name, player.avatar) != (name, avatar):
        player.name, player.avatar = name, avatar
        player.save(update_fields=["name", "avatar"])
    return player


def adopt_guest(session: SessionBase, user: User) -> None:
    """A guest who signs up stays the same player."""
    if guest := guest_of(session):
        guest.user = user
        guest.save(update_fields=["user"])
    dismiss_guest(session)


@transaction.atomic
def merge_guest(session: SessionBase, player: Player) -> None:
    """Adds the guest's things to the account, whose own name and avatar stay."""
    if guest := guest_of(session):
        guest.merged_into = player
        guest.save(update_fields=["merged_into"])
        guest_merged.send(Player, guest=guest, player=player)
    dismiss_guest(session)


def dismiss_guest(session: SessionBase) -> None:
    session.pop(_GUEST_KEY, None)
