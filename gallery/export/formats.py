"""Each kind of file that a drawing can become."""

import io
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import resvg_py
from PIL import Image

from ..drawing import picture
from ..drawing.marks import WIDTH, Fill, Shape, Stroke
from . import svg

Marks = Sequence[Stroke | Shape | Fill]

_THUMBNAIL_WIDTH = 480
_GIF_WIDTH = 640
_GIF_FRAMES = 48
_GIF_FRAME_TIME = 90
_GIF_LAST_FRAME_TIME = 2_500
# In the animation a shape or a fill takes as long as a stroke of this many points.
_LEAST_WEIGHT = 8


def _png(marks: Marks, width: int, *, paper: bool = True) -> bytes:
    source = svg.document(marks, paper=paper)
    return bytes(resvg_py.svg_to_bytes(svg_string=source, width=width, skip_system_fonts=True))


def _layer(marks: Marks, *, paper: bool = False) -> Image.Image:
    return Image.open(io.BytesIO(_png(marks, _GIF_WIDTH, paper=paper))).convert("RGBA")


def _frames(marks: Marks) -> Iterator[Image.Image]:
    """Each frame adds to the last, so the whole film costs about as much as one picture."""
    weights = [max(_LEAST_WEIGHT, m.point_count() * isinstance(m, Stroke)) for m in marks]
    total = sum(weights)
    page, done, spent = _layer([], paper=True), 0, 0
    for frame in range(1, _GIF_FRAMES + 1):
        due, first = total * frame // _GIF_FRAMES, done
        while done < len(marks) and spent + weights[done] <= due:
            spent += weights[done]
            done += 1
        if done > first:
            page.alpha_composite(_layer(marks[first:done]))
        if done < len(marks) and isinstance(wet := marks[done], Stroke) and due > spent:
            so_far = Stroke(wet.color, wet.size, wet.points[: 2 * (due - spent)])
            yield Image.alpha_composite(page, _layer([so_far]))
        else:
            yield page


def _gif(marks: Marks) -> bytes:
    first, *rest = (
        frame.convert("RGB").quantize(128, Image.Quantize.MAXCOVERAGE) for frame in _frames(marks)
    )
    times = [_GIF_FRAME_TIME] * len(rest) + [_GIF_LAST_FRAME_TIME]
    file = io.BytesIO()
    first.save(file, "GIF", save_all=True, append_images=rest, duration=times, loop=0)
    return file.getvalue()


class Format(NamedTuple):
    content_type: str
    make: Callable[[Marks], bytes]


FORMATS = {
    "thumbnail.png": Format("image/png", lambda marks: _png(marks, _THUMBNAIL_WIDTH)),
    "image.png": Format("image/png", lambda marks: _png(marks, WIDTH)),
    "image.svg": Format("image/svg+xml", lambda marks: svg.document(marks).encode()),
    "replay.gif": Format("image/gif", _gif),
}


def render(stored: str, name: str) -> bytes:
    return FORMATS[name].make([timed.mark for timed in picture.decode(stored)])
