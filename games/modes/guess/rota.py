from collections.abc import Iterable

from msgspec import Struct

from ...rules.base import SeatId
from ...rules.roster import Roster, Seat
from .settings import GuessSettings


class Rota(Struct):
    """Whose turn it is to draw. Whoever is away, or has no pen, is passed over."""

    round: int = 1
    have_drawn: set[SeatId] = set()

    def next_drawer(self, settings: GuessSettings, roster: Roster) -> Seat | None:
        """None once the last round is over."""
        able = [seat for seat in roster.players() if seat.present and seat.has_pen]
        if self.round_is_over(settings, (seat.id for seat in able)):
            if self.round == settings.rounds or not able:
                return None
            self.round += 1
            self.have_drawn.clear()
        waiting = [seat for seat in able if seat.id not in self.have_drawn]
        # With a cap, those who have drawn least go first, in the next game too.
        drawer = min(waiting, key=lambda seat: seat.turns) if settings.drawers else waiting[0]
        drawer.turns += 1
        self.have_drawn.add(drawer.id)
        return drawer

    def round_is_over(self, settings: GuessSettings, players: Iterable[SeatId]) -> bool:
        return 0 < settings.drawers <= len(self.have_drawn) or self.have_drawn.issuperset(players)
