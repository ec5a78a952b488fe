from typing import Any

from django.core.exceptions import ValidationError
from rest_framework.exceptions import NotFound
from rest_framework.pagination import CursorPagination

SORTS = {"new": "-published_at", "liked": "-popularity"}


class ArtworkPages(CursorPagination):
    """By cursor, so that the last page costs no more than the first."""

    page_size = 24

    def __init__(self, ordering: str = "-created_at") -> None:
        self.ordering = ordering

    def paginate_queryset(self, queryset: Any, request: Any, view: Any = None) -> Any:
        try:
            return super().paginate_queryset(queryset, request, view)
        except (ValidationError, ValueError, OverflowError):
            raise NotFound(self.invalid_cursor_message) from None
