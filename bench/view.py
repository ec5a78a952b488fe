from typing import Any

from games.live.socket.patches import apply


class View(dict[str, Any]):
    """A room's public and private views in one, kept up to date as a browser does."""

    _public: Any = None
    _private: Any = None

    def follow(self, frame: dict[str, Any]) -> None:
        self._public = apply(self._public, frame.get("public", []))
        self._private = apply(self._private, frame.get("private", []))
        self.update(self._public | self._private)
