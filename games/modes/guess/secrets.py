from ...rules.base import SeatId
from ...rules.secrecy import Hidden
from ...rules.words import Word
from .game import GuessGame
from .phases import Choosing, Drawing


def disguise(game: GuessGame, viewer: SeatId) -> Hidden:
    """The choices, the word but for its shape and its hints, and the rest of the host's list."""
    game.own_words = []
    match phase := game.phase:
        case Choosing() if viewer != phase.actor:
            phase.offers = [Word("another")]
        case Drawing() if viewer not in phase.insiders():
            word, shown = phase.word.text, phase.hints[: phase.hints_shown]
            blotted = ("x" if c.isalpha() and i not in shown else c for i, c in enumerate(word))
            phase.word = Word("".join(blotted))
            phase.hints[phase.hints_shown :] = [0] * (len(phase.hints) - phase.hints_shown)
            return Hidden(spoilers=(word, f"is it {word}?"))
    return Hidden()
