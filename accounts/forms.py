import unicodedata
from typing import Any

import regex
from allauth.account.adapter import get_adapter
from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from .avatars import SEEDS, random_seed
from .models import Player, load_blocklist
from .text import MAX_NAME_LENGTH, one_line

_VISIBLE = regex.compile(r"[^\p{Z}\p{M}\p{C}\p{Default_Ignorable_Code_Point}\u2800]")


class VisibleTextField(forms.CharField):
    """One line that shows something. Only invisible characters count as empty."""

    def to_python(self, value: Any) -> str:
        text = one_line(unicodedata.normalize("NFC", super().to_python(value) or ""))
        return text if _VISIBLE.search(text) else ""


def refuse_blocked_words(text: str) -> None:
    if load_blocklist().blocks(text):
        raise forms.ValidationError(_("That has a word in it that this site doesn't allow."))


class PlayerForm(forms.Form):
    name = VisibleTextField(
        label=_("Your name"),
        max_length=MAX_NAME_LENGTH,
        validators=[refuse_blocked_words],
        error_messages={
            "required": _("Type a name, so that the others know who you are."),
            "max_length": _("That name is a bit long. Keep it to %(limit_value)d characters."),
        },
    )
    avatar = forms.IntegerField(
        min_value=0, max_value=SEEDS - 1, required=False, widget=forms.HiddenInput
    )

    def __init__(self, data: Any = None, *, player: Player | None) -> None:
        avatar = player.avatar if player else random_seed()
        super().__init__(data, initial={"name": player.name if player else "", "avatar": avatar})

    def clean_avatar(self) -> int:
        chosen: int | None = self.cleaned_data["avatar"]
        return self.initial["avatar"] if chosen is None else chosen

    @property
    def shown_avatar(self) -> int:
        seed: int = getattr(self, "cleaned_data", {}).get("avatar", self.initial["avatar"])
        return seed


class FarewellForm(forms.Form):
    """Deleting an account takes its password, since computers are shared."""

    password = forms.CharField(label=_("Password"), strip=False, widget=forms.PasswordInput)

    def __init__(self, data: Any, *, request: HttpRequest) -> None:
        super().__init__(data)
        self._request = request
        if not request.user.is_authenticated:
            del self.fields["password"]

    def clean_password(self) -> None:
        credentials = {"username": self._request.user.get_username(), **self.cleaned_data}
        if not get_adapter().authenticate(self._request, **credentials):
            raise forms.ValidationError(_("That isn't your password."))
