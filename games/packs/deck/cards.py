"""Turns cards, however they were found, into a pack that can be played."""

from collections.abc import Iterable
from typing import Literal

import regex
from django.utils.translation import gettext as _
from msgspec import Struct

from games.packs.reading.limits import counted
from games.packs.reading.problems import Dropped, all_dropped, repeated, too_long
from games.packs.reading.text import shorten, tidy
from games.rules.cards import BLANK, MAX_CARD_LENGTH, MAX_PICK, Pack, Prompt

MAX_CARDS = 100_000
_MAX_NAME_LENGTH = 80

Kind = Literal["prompt", "answer"]

# Markdown puts a backslash before each underscore.
_BLANKS = regex.compile(r"(?<!\\)(?:\\*+[_＿])++")
_CLEAR_BLANK = regex.compile(r"(?<![A-Za-z\d])_|_(?![A-Za-z\d])|＿")
_STATED_PICK = regex.compile(r"[(\[](?:draw \d,? )?pick (\d)[)\]]\.?$", regex.I)


class Card(Struct, frozen=True):
    kind: Kind
    text: str
    pick: int = 1


Found = Card | Dropped


class DeckReading(Struct, frozen=True):
    pack: Pack
    dropped: list[Dropped]


def looks_like_a_prompt(text: str) -> bool:
    """A lone underscore inside a word, as in snake_case, is not enough."""
    if text.rstrip("\"'”’» ").endswith(("?", "？", "؟")) or _STATED_PICK.search(text[-30:]):
        return True
    return ("_" in text or "＿" in text) and _CLEAR_BLANK.search(text) is not None


def typed_card(text: str, kind: Kind | None = None, pick: int = 1) -> Card:
    """A card from a line or a cell, where it may end in "(pick 2)"."""
    kind = kind or ("prompt" if looks_like_a_prompt(text) else "answer")
    if kind == "prompt" and (stated := _STATED_PICK.search(text[-30:])):
        return Card(kind, text[: -len(stated[0])], int(stated[1]))
    return Card(kind, text, pick)


def collect(name: str, found: Iterable[Found]) -> DeckReading:
    pack = Pack(shorten(name, _MAX_NAME_LENGTH), [], [])
    dropped: list[Dropped] = []
    seen: set[tuple[Kind, str]] = set()
    for item in counted(MAX_CARDS, found):
        card = _playable(item) if isinstance(item, Card) else item
        if isinstance(card, Dropped):
            dropped.append(card)
        elif card.text:
            key = (card.kind, card.text.casefold())
            if key in seen:
                dropped.append(repeated(card.text))
            elif card.kind == "prompt":
                pack.prompts.append(Prompt(card.text, card.pick))
            else:
                pack.answers.append(card.text)
            seen.add(key)
    if not seen:
        raise all_dropped(dropped)
    return DeckReading(pack, dropped)


def _playable(card: Card) -> Found:
    # No amount of tidying would bring this down to size.
    if len(card.text) > MAX_CARD_LENGTH * 10:
        return too_long(card.text, MAX_CARD_LENGTH)
    text, pick = tidy(card.text), 1
    if card.kind == "prompt":
        text = _BLANKS.sub(BLANK, text)
        pick = max(card.pick, text.count(BLANK), 1)
    if len(text) > MAX_CARD_LENGTH:
        return too_long(text, MAX_CARD_LENGTH)
    if pick > MAX_PICK:
        return Dropped(shorten(text), _("needs more than %(limit)s answers") % {"limit": MAX_PICK})
    return Card(card.kind, text, pick)
