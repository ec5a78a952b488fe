from typing import Any

from django import forms
from django.db import transaction
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _

from accounts import quota
from accounts.forms import VisibleTextField
from accounts.models import Player
from gallery import process_pool

from ..models import PACK_MODELS, UserPack
from ..packs import uploads

MOST_KEPT = 50


class UserPackForm(forms.ModelForm):  # type: ignore[type-arg]
    """A word list or a card pack, pasted or uploaded. Players and admins use the same form."""

    name = VisibleTextField(label=_("Name"), max_length=60, required=False)
    text = forms.CharField(
        label=_("Paste or type here"), required=False, strip=False, widget=forms.Textarea
    )
    file = forms.FileField(label=_("Or choose a file"), required=False)
    column = forms.IntegerField(
        label=_("Column"), required=False, help_text=_("If asked: the first column is 0.")
    )

    upload = uploads.Upload()

    def __init__(self, *arguments: Any, **keywords: Any) -> None:
        super().__init__(*arguments, **keywords)
        if self.instance.stored and not self.is_bound:
            self.initial["text"] = uploads.write(self.instance.kind, self.instance.content())

    def clean(self) -> None:
        data, kind = self.cleaned_data, self.instance.kind
        if self.errors:
            return
        file = data["file"]
        # One byte over is enough for the reader to refuse it.
        source = file.read(uploads.MAX_BYTES[kind] + 1) if file else data["text"]
        try:
            self.upload = process_pool.run(
                uploads.read, kind, source, data["column"], get_language()
            )
        except process_pool.TooHeavyError:
            raise forms.ValidationError(
                _("That was too much work to read. Try it in smaller parts.")
            ) from None
        if self.upload.problem:
            raise forms.ValidationError(self.upload.problem)
        self.instance.set_content(self.upload.content)
        found = getattr(self.upload.content, "name", "") or (
            file.name.rpartition(".")[0] if file else ""
        )
        data["name"] = data["name"] or found[:60] or str(_("My list"))

    @transaction.atomic
    def keep_for(self, owner: Player, address: str) -> UserPack:
        """Raises QuotaError. A new one that is sent twice is kept once."""
        item: UserPack = self.instance
        item.owner = Player.objects.select_for_update().get(pk=owner.pk)
        owned = PACK_MODELS[item.kind].objects.filter(owner=owner)
        before = quota.total(owned.filter(pk=item.pk), quota.ByteLength("stored"))
        if not before:
            if twin := owned.filter(name=item.name, stored=item.stored).defer("stored").first():
                return twin
            if owned.count() >= MOST_KEPT:
                raise quota.QuotaError(_("Your shelf is full. Delete a list or a pack first."))
        quota.charge(owner, quota.ROW_BYTES + len(item.stored.encode()) - before, address)
        item.save()
        return item


def user_pack_form(instance: UserPack, *data: Any) -> UserPackForm:
    form: Any = forms.modelform_factory(type(instance), UserPackForm, fields=["name"])
    bound: UserPackForm = form(
        *data, instance=instance, auto_id=f"{instance.kind}-%s", label_suffix=""
    )
    return bound
