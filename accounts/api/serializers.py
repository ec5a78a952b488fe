from collections.abc import Mapping
from itertools import islice
from typing import Any

from django import forms
from django.utils.translation import gettext as _
from rest_framework import serializers

from ..avatars import SEEDS
from ..forms import VisibleTextField, refuse_blocked_words
from ..models import Player
from ..text import MAX_NAME_LENGTH, one_line

_MOST_FIELDS = 50


class StrictSerializer(serializers.Serializer[Any]):
    """Refuses what it would ignore. As it stands, it is for a request that takes no fields."""

    def to_internal_value(self, data: Any) -> Any:
        if isinstance(data, Mapping) and (errors := self._ignored(data)):
            raise serializers.ValidationError(errors)
        return super().to_internal_value(data)

    def as_read(self) -> Mapping[str, Any]:
        """What a GET gives, all of which may be sent back unchanged."""
        shown: Mapping[str, Any] = self.to_representation(self.instance) if self.instance else {}
        return shown

    def _ignored(self, data: Mapping[str, Any]) -> dict[str, Any]:
        writable = {name for name, field in self.fields.items() if not field.read_only}
        others = [name for name in islice(data, _MOST_FIELDS) if name not in writable]
        shown = self.as_read() if others else {}
        return {
            one_line(name[:100]): [
                _("This field can't be set here.")
                if name in shown or name in self.fields
                else _("There is no such field.")
            ]
            for name in others
            if name not in shown or data[name] != shown[name]
        }


class LineField(serializers.CharField):
    """Cleans text as the site's forms do."""

    def to_internal_value(self, data: Any) -> str:
        field = VisibleTextField(required=not self.allow_blank, max_length=self.max_length)
        try:
            text: str = field.clean(super().to_internal_value(data))
        except forms.ValidationError as error:
            raise serializers.ValidationError(error.messages) from None
        return text


class PlayerSerializer(StrictSerializer, serializers.ModelSerializer[Player]):
    name = LineField(max_length=MAX_NAME_LENGTH, validators=[refuse_blocked_words])
    avatar = serializers.IntegerField(min_value=0, max_value=SEEDS - 1)
    guest = serializers.BooleanField(source="is_guest", read_only=True)

    class Meta:
        model = Player
        fields = ("id", "name", "avatar", "guest", "credited")
