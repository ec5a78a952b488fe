"""Answering with a file that is made on demand."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.utils.cache import get_conditional_response
from django.utils.http import content_disposition_header

from ..models import Marks
from ..process_pool import TooHeavyError


def serve(
    request: HttpRequest,
    make: Callable[[], HttpResponse],
    *,
    version: str,
    filename: str,
    too_heavy_page: str,
) -> HttpResponseBase:
    """It is not made for a browser that has this version already."""
    etag = f'"{version}"'
    try:
        response = get_conditional_response(request, etag) or make()
    except Marks.DoesNotExist:  # A drawing was redrawn or deleted just now.
        return redirect(request.get_full_path())
    except TooHeavyError:
        return render(request, too_heavy_page, status=422)
    response["Content-Disposition"] = content_disposition_header(False, filename) or ""
    response["ETag"] = etag
    return response
