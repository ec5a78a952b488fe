"""What people call the two kinds of card, in headings, columns and fields."""

import regex

from games.packs.deck.cards import Kind
from games.packs.reading.text import label

_ENDING = r"(?:cards?|karten?)?(?:text)?"
_PROMPT = regex.compile(
    r"(?:cartes?|cartas?)?(?:black|prompts?|questions?|calls?|setups?|schwarze?|fragen?|noires?"
    rf"|negras?|preguntas?|perguntas?|domande|pytania|вопросы?){_ENDING}"
)
_ANSWER = regex.compile(
    r"(?:cartes?|cartas?)?(?:white|answers?|responses?|punchlines?|weisse?|antwort(?:en)?|blanches?"
    rf"|réponses?|blancas?|respuestas?|respostas?|risposte|odpowiedzi|ответы?){_ENDING}"
)
_INITIALS: dict[str, Kind] = {
    "q": "prompt",
    "p": "prompt",
    "b": "prompt",
    "a": "answer",
    "r": "answer",
    "w": "answer",
}

TEXT = frozenset({"text", "card", "cards", "cardtext", "content"})
TYPE = frozenset({"type", "cardtype", "kind", "color", "colour", "cardcolor", "cardcolour"})
PICK = frozenset({"pick", "picks", "numanswers", "numresponses", "blanks", "special"})


def kind_named(text: str) -> Kind | None:
    name = label(text)
    if _PROMPT.fullmatch(name):
        return "prompt"
    return "answer" if _ANSWER.fullmatch(name) else None


def kind_marked(text: str) -> Kind | None:
    """In a type column, an initial will do."""
    return kind_named(text) or _INITIALS.get(label(text))
