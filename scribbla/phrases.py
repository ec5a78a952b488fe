"""The translations that scripts use."""

import json
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.views.i18n import JavaScriptCatalog

from games.modes import MODES

from .catalogs import script_domain


class CorePhrases(JavaScriptCatalog):
    # Names an app only to leave out the others' phrases, such as the admin's.
    packages = ["scribbla"]


class ModePhrases(CorePhrases):
    """Adds a game's phrases to the core's, whichever loads first.

    Django's own script would also set the plural rule: to English, for a game with no catalog.
    """

    def get(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if kwargs["mode"] not in MODES:
            raise Http404
        return super().get(request, domain=script_domain(kwargs["mode"]))

    def render_to_response(self, context: dict[str, Any], **kwargs: Any) -> HttpResponse:
        phrases = json.dumps(context["catalog"], ensure_ascii=False)
        script = f"Object.assign((globalThis.django ??= {{}}).catalog ??= {{}}, {phrases});"
        return HttpResponse(script, "text/javascript; charset=utf-8")
