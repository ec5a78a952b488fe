import posixpath
import re
from collections.abc import Collection
from functools import cache

from django import template
from django.template.loader import render_to_string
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


@register.simple_block_tag
def dialog(content: str, name: str, heading: str) -> str:
    """A button with `data-opens="name"` opens it."""
    return render_to_string(
        "parts/dialog.html", {"content": content, "name": name, "heading": heading}
    )


@register.simple_tag
def numbers(first: int, last: int, step: int = 1) -> range:
    return range(first, last + 1, step)


@register.simple_tag
def module(path: str, also: Collection[str] = ()) -> str:
    """A page's script. To save round trips, all that it imports is preloaded, and `also`
    what it imports by a computed name.
    """
    needed = set(also).union(*map(_imports_of, [path, *also]))
    preloads = ((static(each),) for each in sorted(needed))
    links = format_html_join("", '<link rel="modulepreload" href="{}">', preloads)
    return format_html('<script type="module" src="{}"></script>{}', static(path), links)


@cache
def _imports_of(path: str) -> frozenset[str]:
    source = (RESOURCES / "static" / path).read_text(encoding="utf-8")
    direct = {posixpath.normpath(f"{path}/../{each}") for each in _IMPORT.findall(source)}
    return frozenset(direct.union(*map(_imports_of, direct)))
