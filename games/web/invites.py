from dataclasses import dataclass
from urllib.parse import urlsplit

import segno
from django.conf import settings
from django.http import HttpRequest
from django.utils.safestring import SafeString, mark_safe


@dataclass(frozen=True)
class Invite:
    url: str

    @classmethod
    def to(cls, path: str, request: HttpRequest) -> "Invite":
        """Uses the public address, even when the host is browsing localhost."""
        return cls(request.build_absolute_uri(settings.PUBLIC_ORIGIN + path))

    @property
    def only_works_here(self) -> bool:
        host = urlsplit(self.url).hostname or ""
        return host in {"localhost", "::1"} or host.startswith("127.")

    @property
    def qr_code(self) -> SafeString:
        svg = segno.make_qr(self.url).svg_inline(omitsize=True, border=2, svgclass=None)
        return mark_safe(svg)  # noqa: S308 - nothing but paths
