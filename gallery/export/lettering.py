"""Text as pixels, in any script that the system has a font for. resvg shapes it."""

import io
import unicodedata
from collections.abc import Iterator
from html import escape

import regex
import resvg_py
from PIL import Image

# The first that is installed leads, and any other font fills in the letters that it lacks.
_FAMILIES = "'Noto Sans', 'DejaVu Sans', 'Segoe UI', Arial, 'Liberation Sans', sans-serif"
_LINE_HEIGHT = 1.5
_BASELINE = 1.1
# In ems. resvg can't measure, so lines are broken by these, and shrunk if they come out too long.
_NARROW, _WIDE = 0.6, 1.0

_NOT_IN_XML = regex.compile(r"[\p{Cc}\p{Cs}\ufffe\uffff]")
# Chinese and Japanese break between any two letters, but not before punctuation.
_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}"
_WORD = regex.compile(rf"(?:(?=[{_UNSPACED}])\X[\p{{P}}ー]*|(?:(?![ {_UNSPACED}])\X)+| ) *")
_RIGHT_TO_LEFT = "\u202b{}\u202c"


def lettering(text: str, size: int, width: int) -> Image.Image:
    """A mask of centred lines, no wider than `width`."""
    text, row = _NOT_IN_XML.sub(" ", text), round(size * _LINE_HEIGHT)
    lines = list(_lines(text, width / size)) or [""]
    # resvg takes every line for one that starts on the left.
    directed = _RIGHT_TO_LEFT if _starts_on_the_right(text) else "{}"
    elements = "".join(
        f'<text x="{width}" y="{n * row + size * _BASELINE}">{escape(directed.format(line))}</text>'
        for n, line in enumerate(lines)
    )
    drawn = resvg_py.svg_to_bytes(
        svg_string=f'<svg xmlns="http://www.w3.org/2000/svg" width="{2 * width}" '
        f'height="{len(lines) * row}" font-family="{_FAMILIES}" font-size="{size}" '
        f'font-weight="bold" text-anchor="middle">{elements}</svg>'
    )
    mask = Image.open(io.BytesIO(drawn)).getchannel("A")
    left, _, right, _ = mask.getbbox() or (0, 0, 1, 0)
    mask = mask.crop((left, 0, right, mask.height))
    mask.thumbnail((width, mask.height), Image.Resampling.LANCZOS)
    return mask


def _starts_on_the_right(text: str) -> bool:
    directions = (d for d in map(unicodedata.bidirectional, text) if d in {"L", "R", "AL"})
    return next(directions, "L") != "L"


def _lines(text: str, ems: float) -> Iterator[str]:
    line = ""
    for word in _WORD.findall(text):
        for piece in [word] if _ems(word) <= ems else regex.findall(r"\X", word):
            if line and _ems(line + piece) > ems:
                yield line.strip()
                line = ""
            line += piece
    if line.strip():
        yield line.strip()


def _ems(text: str) -> float:
    letters = (c for c in text.rstrip() if unicodedata.category(c) not in {"Mn", "Me", "Cf"})
    return sum(_WIDE if unicodedata.east_asian_width(c) in "WF" else _NARROW for c in letters)
