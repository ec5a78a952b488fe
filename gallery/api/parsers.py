import io
from typing import Any

from rest_framework import parsers
from rest_framework.exceptions import ParseError

from ..drawing.picture import MAX_BYTES

_MOST_CONTAINERS = 400_000


class JSONParser(parsers.JSONParser):
    """Parsing holds the GIL, so what could not be a drawing is refused before it."""

    def parse(self, stream: Any, *arguments: Any, **keywords: Any) -> Any:
        body = stream.read(MAX_BYTES + 1)
        if len(body) > MAX_BYTES or body.count(b"[") + body.count(b"{") > _MOST_CONTAINERS:
            raise ParseError("The request is too large.")
        try:
            return super().parse(io.BytesIO(body), *arguments, **keywords)
        except RecursionError:
            raise ParseError("The JSON is nested too deeply.") from None
