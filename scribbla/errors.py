"""Answers for when a request can't be served. They need no database, and no middleware."""

import logging
import sys
from contextlib import suppress
from typing import Any

from django.conf import settings
from django.core.exceptions import SuspiciousOperation
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.http.multipartparser import MultiPartParserError
from django.template.loader import render_to_string
from django.urls import set_script_prefix
from django.utils import translation
from django.utils.cache import add_never_cache_headers
from django.utils.translation import gettext_lazy as _
from django.views import defaults

from .faults import storage_fault

logger = logging.getLogger(__name__)

_PASSWORD_LABELS = {"oldpassword": _("Current password"), "password2": _("Password, again")}


def server_error(request: HttpRequest) -> HttpResponse:
    if storage_fault(sys.exception()):
        return _unavailable(request, _typed(request))
    return defaults.server_error(request)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    """Django takes a session that it could not save for one that was ended meanwhile."""
    if storage_fault(exception):
        return _unavailable(request, _typed(request))
    return defaults.bad_request(request, exception)


def too_large(request: HttpRequest) -> HttpResponse:
    return _answer(request, 413, "The request is too large.", {})


def no_space_for_body(request: HttpRequest, error: OSError) -> HttpResponse:
    logger.error("Could not take in a request's body", exc_info=error)
    return _unavailable(request, {})


def _unavailable(request: HttpRequest, context: dict[str, Any]) -> HttpResponse:
    response = _answer(request, 503, "The site can't store anything just now. Try again.", context)
    response["Retry-After"] = 5
    return response


def _typed(request: HttpRequest) -> dict[str, Any]:
    """A form to send again, unless it may be another site's forgery. Passwords are asked anew."""
    if not getattr(request, "csrf_processing_done", False):
        return {}
    fields: list[tuple[str, str]] = []
    with suppress(OSError, MultiPartParserError, SuspiciousOperation):
        fields = [(name, value) for name, values in request.POST.lists() for value in values]
    return {
        "encoding": request.content_type,
        "fields": [(name, value) for name, value in fields if "password" not in name],
        "passwords": {
            name: _PASSWORD_LABELS.get(name, _("Password"))
            for name, _value in fields
            if "password" in name
        },
    }


def _answer(
    request: HttpRequest, status: int, detail: str, context: dict[str, Any]
) -> HttpResponse:
    wanted = request.get_preferred_type(["application/json", "text/html"])
    response: HttpResponse
    if wanted != "text/html" or request.path_info.startswith("/api/"):
        response = JsonResponse({"detail": detail}, status=status)
    else:
        set_script_prefix(settings.FORCE_SCRIPT_NAME or "/")
        with translation.override(translation.get_language_from_request(request)):
            response = HttpResponse(render_to_string(f"{status}.html", context), status=status)
    add_never_cache_headers(response)
    return response
