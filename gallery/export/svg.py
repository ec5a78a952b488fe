"""Marks as SVG. This follows static/js/draw/paint.js step for step."""

from collections.abc import Iterable, Iterator, Sequence

from ..drawing.marks import HEIGHT, PAPER, WIDTH, Fill, Shape, Stroke


def document(marks: Iterable[Stroke | Shape | Fill], *, paper: bool = True) -> str:
    return "".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}" ',
            f'viewBox="0 0 {WIDTH} {HEIGHT}" fill="none" fill-rule="evenodd" ',
            'stroke-linecap="round" stroke-linejoin="round">',
            f'<rect width="{WIDTH}" height="{HEIGHT}" fill="{PAPER}"/>' if paper else "",
            *map(_element, marks),
            "</svg>",
        ]
    )


def _element(mark: Stroke | Shape | Fill) -> str:
    if isinstance(mark, Fill):
        return f'<path fill="{mark.color}" d="{"".join(map(_ring, mark.rings))}"/>'
    points = mark.points if isinstance(mark, Stroke) else mark.corners
    if all(value == points[index % 2] for index, value in enumerate(points)):
        return (
            f'<circle cx="{points[0]}" cy="{points[1]}" r="{mark.size / 2}" fill="{mark.color}"/>'
        )
    path = "".join(_stroke(points)) if isinstance(mark, Stroke) else _shape(mark)
    return f'<path stroke="{mark.color}" stroke-width="{mark.size}" d="{path}"/>'


def _ring(ring: Sequence[int]) -> str:
    return f"M{' '.join(map(str, ring))}Z"


def _shape(shape: Shape) -> str:
    x0, y0, x1, y1 = shape.corners
    if shape.kind == "line" or x0 == x1 or y0 == y1:
        return f"M{x0} {y0}L{x1} {y1}"
    if shape.kind == "rectangle":
        return _ring((x0, y0, x1, y0, x1, y1, x0, y1))
    middle, arc = (y0 + y1) / 2, f"A{abs(x1 - x0) / 2} {abs(y1 - y0) / 2} 0 0 0"
    return f"M{x0} {middle}{arc} {x1} {middle}{arc} {x0} {middle}Z"


def _stroke(points: Sequence[int]) -> Iterator[str]:
    yield f"M{points[0]} {points[1]}"
    on_midpoint = False
    for i in range(2, len(points) - 2, 2):
        x, y = points[i], points[i + 1]
        in_x, in_y = x - points[i - 2], y - points[i - 1]
        out_x, out_y = points[i + 2] - x, points[i + 3] - y
        dot = in_x * out_x + in_y * out_y
        gentle = dot > 0 and 4 * dot * dot > (in_x**2 + in_y**2) * (out_x**2 + out_y**2)
        if gentle and not on_midpoint:
            yield f"L{x - in_x / 2:g} {y - in_y / 2:g}"
        yield f"Q{x} {y} {x + out_x / 2:g} {y + out_y / 2:g}" if gentle else f"L{x} {y}"
        on_midpoint = gentle
    yield f"L{points[-2]} {points[-1]}"
