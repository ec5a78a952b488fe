"""Daphne stores whole bodies and logs whole addresses, out of any app's sight.

It has no setting for either, so two of its classes are replaced before it starts to listen.
"""

from typing import Any
from urllib.parse import unquote

from daphne import access, cli, http_protocol  # type: ignore[import-untyped]

from . import bodies, logs
from .proxy import public_path


class _Request(http_protocol.WebRequest):  # type: ignore[misc]
    """Keeps only as much of a body as the app needs in order to refuse it."""

    def __init__(self, *arguments: Any, **keywords: Any) -> None:
        # Twisted would parse every form on the event loop, for nobody.
        super().__init__(*arguments, **keywords, parsePOSTFormSubmission=False)

    def gotLength(self, length: int | None) -> None:  # noqa: N802
        # Only the channel knows the address yet, by one name for HTTP/1 and another for HTTP/2.
        target = getattr(self.channel, "_path", None) or self.channel.path
        most = bodies.limit_for(public_path(unquote(target.partition(b"?")[0])))
        self._space = 0 if length and length > most else most + 1
        super().gotLength(length if self._space else 0)

    def handleContentChunk(self, data: bytes) -> None:  # noqa: N802
        kept = data[: self._space]
        self._space -= len(kept)
        super().handleContentChunk(kept)


class _AccessLog(access.AccessLogGenerator):  # type: ignore[misc]
    def __call__(self, protocol: str, action: str, details: dict[str, Any]) -> None:
        path = logs.without_secrets(details["path"])
        super().__call__(protocol, action, details | {"path": path})


def make_safe() -> None:
    http_protocol.WebRequest = _Request
    cli.AccessLogGenerator = _AccessLog
