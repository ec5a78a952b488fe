"""An account has at most one API token, which ends with its password."""

from typing import Any

from django.db import transaction
from django.db.models.signals import pre_save
from django.dispatch import receiver
from rest_framework.authtoken.models import Token

from .models import User


@transaction.atomic
def renew(user: User) -> Token:
    User.objects.select_for_update().get(pk=user.pk)  # Two devices take turns.
    revoke(user)
    return Token.objects.create(user=user)


def revoke(user: User) -> None:
    Token.objects.filter(user=user).delete()


@receiver(pre_save, sender=User)
def end_with_password(instance: User, **_: Any) -> None:
    # Django holds a new password in `_password` until it is saved, but not one that it rehashes.
    if instance._password is not None or not instance.has_usable_password():  # type: ignore[attr-defined]
        Token.objects.filter(user=instance.pk).exclude(user__password=instance.password).delete()
