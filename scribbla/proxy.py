from typing import Any

from django.conf import settings
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware


def public_path(path: str) -> str:
    """A proxy may pass the sub-path on, or strip it."""
    prefix = settings.FORCE_SCRIPT_NAME or ""
    return path if f"{path}/".startswith(f"{prefix}/") else prefix + path


def behind_public_address(app: Any) -> Any:
    """Makes each request look as it did at the public address, on Uvicorn and Daphne alike."""

    async def located(scope: Any, receive: Any, send: Any) -> None:
        if scope["type"] != "lifespan":
            scope["path"] = public_path(scope["path"])
            scope["root_path"] = settings.FORCE_SCRIPT_NAME or ""
            if settings.SECURE_SSL_REDIRECT and scope["type"] == "http":
                scope["scheme"] = "https"
        await app(scope, receive, send)

    return ProxyHeadersMiddleware(located, settings.TRUSTED_PROXIES)
