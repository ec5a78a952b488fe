from typing import Any

from django import forms
from rest_framework import serializers

from ..avatars import SEEDS
from ..forms import VisibleTextField, refuse_blocked_words
from ..models import Player
from ..text import MAX_NAME_LENGTH


class LineField(serializers.CharField):
    """Cleans text as the site's forms do."""

    def to_internal_value(self, data: Any) -> str:
        field = VisibleTextField(required=not self.allow_blank)
        try:
            text: str = field.clean(super().to_internal_value(data))
        except forms.ValidationError as error:
            raise serializers.ValidationError(error.messages) from None
        return text


class PlayerSerializer(serializers.ModelSerializer[Player]):
    name = LineField(max_length=MAX_NAME_LENGTH, validators=[refuse_blocked_words])
    avatar = serializers.IntegerField(min_value=0, max_value=SEEDS - 1)
    guest = serializers.BooleanField(source="is_guest", read_only=True)

    class Meta:
        model = Player
        fields = ("id", "name", "avatar", "guest", "credited")
