from django import template
from django.templatetags.static import static
from django.utils.html import format_html

register = template.Library()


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
