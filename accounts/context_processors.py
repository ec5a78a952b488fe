from typing import Any

from django.conf import settings
from django.http import HttpRequest

from .players import guest_in_question


def accounts(request: HttpRequest) -> dict[str, Any]:
    return {
        "guest_in_question": lambda: guest_in_question(request),
        "has_mail": settings.HAS_MAIL,
        "require_account": settings.REQUIRE_ACCOUNT,
        "guest_days": settings.GUEST_DAYS,
        "room_days": settings.ROOM_DAYS,
    }
