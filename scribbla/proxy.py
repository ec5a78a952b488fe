from typing import Any

from django.conf import settings
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware


def behind_public_address(app: Any) -> Any:
    """Makes each request look as it did at the public address, on Uvicorn and Daphne alike."""
    prefix = settings.FORCE_SCRIPT_NAME or ""

    async def located(scope: Any, receive: Any, send: Any) -> None:
        if scope["type"] != "lifespan":
            # A proxy may pass the sub-path on, or strip it.
            if not f"{scope['path']}/".startswith(f"{prefix}/"):
                scope["path"] = prefix + scope["path"]
            scope["root_path"] = prefix
            if settings.SECURE_SSL_REDIRECT and scope["type"] == "http":
                scope["scheme"] = "https"
        await app(scope, receive, send)

    return ProxyHeadersMiddleware(located, settings.TRUSTED_PROXIES)
