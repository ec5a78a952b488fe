import posixpath
import re
from functools import cache

from django import template
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join

from .paths import RESOURCES

register = template.Library()

_IMPORT = re.compile(r'^import [^"]*"(.+)";$', re.MULTILINE)


@register.simple_tag
def icon(name: str) -> str:
    """One of static/img/icons.svg. It is decoration: the control that holds it has the name."""
    sprite = static("img/icons.svg")
    return format_html(
        '<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>', sprite, name
    )


@register.simple_tag
def numbers(first: int, last: int, step: int = 1) -> range:
    return range(first, last + 1, step)


@register.simple_tag
def module(path: str) -> str:
    """A page's script, with all that it imports preloaded, to save round trips."""
    preloads = ((static(each),) for each in sorted(_imports_of(path)))
    links = format_html_join("", '<link rel="modulepreload" href="{}">', preloads)
    return format_html('<script type="module" src="{}"></script>{}', static(path), links)


@cache
def _imports_of(path: str) -> frozenset[str]:
    source = (RESOURCES / "static" / path).read_text(encoding="utf-8")
    direct = {posixpath.normpath(f"{path}/../{each}") for each in _IMPORT.findall(source)}
    return frozenset(direct.union(*map(_imports_of, direct)))
