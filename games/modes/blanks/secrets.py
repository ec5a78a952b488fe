from ...rules.base import SeatId
from ...rules.secrecy import Hidden
from .game import BlanksGame
from .phases import Crowned, Playing, Voting
from .table import Answer, Card


def disguise(game: BlanksGame, viewer: SeatId) -> Hidden:
    """The pile, others' hands, face-down plays, who played what, and who voted for what."""
    table, phase = game.table, game.phase
    handed_in = phase.entries.values() if isinstance(phase, Playing) else []
    others = [play for play in (*handed_in, *table.plays) if play.seat != viewer]
    face_down = [play for play in others if not play.face_up]
    hands = [hand for seat, hand in table.hands.items() if seat != viewer]
    hidden = [card.canvas for cards in (*hands, *(p.cards for p in others)) for card in cards]
    hidden += [answer.canvas for play in face_down for answer in play.answers]

    for cards in (table.pile, table.discards, *hands, *(play.cards for play in face_down)):
        cards[:] = [Card(0, "another")] * len(cards)
    for play in face_down:
        play.answers = [Answer("another")] * len(play.answers)
    if table.plays and not isinstance(phase, Crowned):
        for play, seat in zip(others, [play.seat for play in reversed(others)], strict=True):
            play.seat = seat
    if isinstance(phase, Voting):
        phase.candidates = {play.id: play.seat for play in table.plays}
        phase.votes = {seat: vote if seat == viewer else 0 for seat, vote in phase.votes.items()}
    return Hidden([canvas for canvas in hidden if canvas])
