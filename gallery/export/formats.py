"""Each kind of file that a drawing can become."""

import io
from collections.abc import Callable, Iterator, Sequence
from operator import mul
from typing import NamedTuple

from PIL import Image

from ..drawing import picture
from ..drawing.marks import WIDTH, Fill, Shape, Stroke
from . import svg
from .raster import Raster, work

Marks = Sequence[Stroke | Shape | Fill]

_THUMBNAIL_WIDTH = 480
_GIF_WIDTH = 640
_GIF_FRAMES = 48
_GIF_FRAME_TIME = 90
_GIF_LAST_FRAME_TIME = 2_500
# In the animation a shape or a fill takes as long as a stroke of this many points.
_LEAST_WEIGHT = 8


def _png(marks: Marks, width: int) -> bytes:
    return Raster.affording(sum(map(work, marks)), width).png(marks)


def _layer(raster: Raster, marks: Marks, *, paper: bool = False) -> Image.Image:
    return Image.open(io.BytesIO(raster.png(marks, paper=paper))).convert("RGBA")


def still(marks: Marks, width: int, *, among: int) -> Image.Image:
    """It is one `among` so many drawings, which share the work that a file may take."""
    return _layer(Raster.affording(among * sum(map(work, marks)), width), marks, paper=True)


def replay(marks: Marks, width: int, frames: int, *, among: int = 1) -> Iterator[Image.Image]:
    """Each frame adds to the last, so the whole film costs about as much as one picture."""
    weights = [max(_LEAST_WEIGHT, m.point_count() * isinstance(m, Stroke)) for m in marks]
    total = sum(weights)
    # But a stroke is drawn again, half of it on average, in each frame that it lasts.
    times_drawn = (1 + frames * weight / total / 2 for weight in weights)
    raster = Raster.affording(among * sum(map(mul, map(work, marks), times_drawn)), width)
    page, done, spent = _layer(raster, [], paper=True), 0, 0
    for frame in range(1, frames + 1):
        due, first = total * frame // frames, done
        while done < len(marks) and spent + weights[done] <= due:
            spent += weights[done]
            done += 1
        if done > first:
            page.alpha_composite(_layer(raster, marks[first:done]))
        if done < len(marks) and isinstance(wet := marks[done], Stroke) and due > spent:
            so_far = Stroke(wet.color, wet.size, wet.points[: 2 * (due - spent)])
            yield Image.alpha_composite(page, _layer(raster, [so_far]))
        else:
            yield page


def _gif(marks: Marks) -> bytes:
    first, *rest = (
        frame.convert("RGB").quantize(128, Image.Quantize.MAXCOVERAGE)
        for frame in replay(marks, _GIF_WIDTH, _GIF_FRAMES)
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


def marks_of(stored: str) -> Marks:
    return [timed.mark for timed in picture.decode(stored)]


def render(stored: str, name: str) -> bytes:
    return FORMATS[name].make(marks_of(stored))
