"""The addresses under /api/v1/."""

from typing import Any

from csp.decorators import csp_update
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.urls import path, reverse
from drf_spectacular.views import SpectacularAPIView, SpectacularSwaggerSplitView
from rest_framework.routers import SimpleRouter

from accounts.api.views import CurrentPlayer
from gallery.api.views import ArtworkViewSet
from games.web.api import RoomViewSet

_INDEX = {
    "artworks": "api-artwork-list",
    "me": "api-me",
    "rooms": "api-room-list",
    "schema": "api-schema",
}


def index(request: HttpRequest) -> HttpResponse:
    if request.get_preferred_type(["application/json", "text/html"]) == "text/html":
        return redirect("api-docs")
    return JsonResponse({key: request.build_absolute_uri(reverse(n)) for key, n in _INDEX.items()})


_router = SimpleRouter()
_router.register("artworks", ArtworkViewSet, basename="api-artwork")
_router.register("rooms", RoomViewSet, basename="api-room")

# Swagger UI styles its elements inline. Scripts stay under the strict policy.
_docs: Any = SpectacularSwaggerSplitView.as_view(url_name="api-schema")
_docs = csp_update({"style-src": ["'self'", "'unsafe-inline'"], "img-src": ["'self'", "data:"]})(
    _docs
)

urlpatterns = [
    path("", index),
    path("me/", CurrentPlayer.as_view(), name="api-me"),
    path("schema/", SpectacularAPIView.as_view(), name="api-schema"),
    path("docs/", _docs, name="api-docs"),
    *_router.urls,
]
