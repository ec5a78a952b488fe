from collections.abc import Mapping
from typing import Any

import msgspec
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from accounts.api.serializers import LineField, StrictSerializer
from accounts.forms import refuse_blocked_words

from ..drawing import picture
from ..models import MAX_TITLE_LENGTH, Artwork
from ..paging import SORTS


@extend_schema_field(
    {
        "type": "array",
        "minItems": 1,
        "items": {"type": "array", "items": {}, "minItems": 3, "maxItems": 3},
        "example": [[0, 400, ["stroke", "#000000", 12, [100, 100, 800, 600]]]],
    }
)
class MarksField(serializers.Field):  # type: ignore[type-arg]
    def to_internal_value(self, data: object) -> picture.Picture:
        if not data:
            raise serializers.ValidationError(_("A drawing needs at least one mark."))
        try:
            return picture.checked(data)
        except msgspec.ValidationError as error:
            raise serializers.ValidationError(str(error)) from None

    def to_representation(self, value: Any) -> Any:
        return msgspec.json.decode(value.stored)["marks"]


class ArtworkSerializer(StrictSerializer, serializers.ModelSerializer[Artwork]):
    title = LineField(max_length=MAX_TITLE_LENGTH, validators=[refuse_blocked_words])
    url = serializers.HyperlinkedIdentityField("artwork", lookup_url_kwarg="artwork_id")
    public = serializers.BooleanField(source="is_public", read_only=True)

    class Meta:
        model = Artwork
        read_only_fields = (
            *("id", "artist", "helper_count", "like_count"),
            *("created_at", "published_at", "awaiting_approval", "hidden"),
        )
        fields: tuple[str, ...] = ("title", "url", "public", *read_only_fields)

    def as_read(self) -> Mapping[str, Any]:
        if self.instance is None:
            return {}
        return ArtworkWithMarksSerializer(self.instance, context=self.context).data


class ArtworkWithMarksSerializer(ArtworkSerializer):
    marks = MarksField(help_text="Each is [started, ended, mark], with times in milliseconds.")

    class Meta(ArtworkSerializer.Meta):
        fields = (*ArtworkSerializer.Meta.fields, "marks")


class FilterSerializer(serializers.Serializer[None]):
    search = serializers.CharField(default="", allow_blank=True, help_text="Title or artist.")
    sort = serializers.ChoiceField(list(SORTS), default="new")
    mine = serializers.BooleanField(default=False, help_text="Your own, private ones too.")


class ReportSerializer(StrictSerializer):
    reason = LineField(max_length=300, default="", allow_blank=True)
