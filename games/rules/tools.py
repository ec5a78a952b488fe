"""What somebody may draw with. The room enforces it, and the browser's tray offers no more."""

from typing import Literal, get_args

from msgspec import Struct

from gallery.drawing.marks import PAPER, Fill, Mark, Redo, Shape, Stroke, Undo

Brush = Literal["pen", "eraser", "fill", "line", "rectangle", "ellipse"]


class Tools(Struct, frozen=True):
    brushes: tuple[Brush, ...] = get_args(Brush)
    colors: tuple[str, ...] | None = None
    """None is any colour."""
    undo: bool = True
    clear: bool = True
    """Taking marks off the page, whoever made them."""

    def allow(self, mark: Mark, *, hides_marks: bool) -> bool:
        match mark:
            case Stroke() if mark.color == PAPER and "eraser" in self.brushes:
                return True
            case Stroke():
                return self._paint("pen", mark.color)
            case Shape():
                return self._paint(mark.kind, mark.color)
            case Fill():
                return self._paint("fill", mark.color)
            case Undo() | Redo() if not self.undo:
                return False
        return self.clear or not hides_marks

    def _paint(self, brush: Brush, color: str) -> bool:
        return brush in self.brushes and (self.colors is None or color in self.colors)


ALL_TOOLS = Tools()
OWN_MARKS_ONLY = Tools(clear=False)
