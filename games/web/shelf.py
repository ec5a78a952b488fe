"""A player's own word lists and card packs."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.cache import never_cache

from accounts.entry import with_player
from accounts.limits import address_of
from accounts.players import current_player, player_or_new_guest
from accounts.quota import QuotaError

from ..models import SHELVES, Shelved
from ..packs import uploads
from .forms import shelved_form


def _own(request: HttpRequest, kind: str, key: str) -> Shelved:
    if (player := current_player(request)) is None:
        raise Http404
    return get_object_or_404(SHELVES[kind], pk=key, owner=player)


@never_cache
def index(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    shelves: dict[str, object] = {
        kind: model.objects.filter(owner=player).defer("stored") if player else []
        for kind, model in SHELVES.items()
    }
    return render(request, "games/shelf/index.html", shelves)


@never_cache
@with_player
def edit(request: HttpRequest, kind: str, key: str | None = None) -> HttpResponse:
    """A POST gets a preview, which the page shows beside the untouched form."""
    item = _own(request, kind, key) if key else SHELVES[kind]()
    if request.method != "POST":
        return render(request, "games/shelf/edit.html", {"form": shelved_form(item), "key": key})
    action = request.POST.get("action")
    if action == "delete" and key:
        item.delete()
        return redirect("shelf")

    form, saved = shelved_form(item, request.POST, request.FILES), None
    if form.is_valid() and action == "save":
        try:
            saved = form.keep_for(player_or_new_guest(request), address_of(request))
        except QuotaError as error:
            form.add_error(None, str(error))
    return render(request, "games/shelf/preview.html", {"form": form, "kind": kind, "saved": saved})


@never_cache
def export(request: HttpRequest, kind: str, key: str) -> HttpResponse:
    item = _own(request, kind, key)
    # With a byte order mark, no first word can pass for the signature of a binary file.
    content_type, extension, encoding = (
        ("application/json", "json", "utf-8")
        if kind == "cards"
        else ("text/plain", "txt", "utf-8-sig")
    )
    content = uploads.write(kind, item.content()).encode(encoding)
    response = HttpResponse(content, f"{content_type}; charset=utf-8")
    filename = f"{slugify(item.name, allow_unicode=True) or kind}.{extension}"
    response["Content-Disposition"] = content_disposition_header(True, filename) or ""
    return response
