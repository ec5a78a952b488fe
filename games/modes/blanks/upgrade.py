from itertools import zip_longest
from typing import Any

from . import phases
from .table import HOUSE

_LONGEST_ANIMATION = 3_000


def upgrade(room: dict[str, Any]) -> None:
    seats = room["roster"]["former"] | room["roster"]["seats"]
    by_name = {seat.get("name"): seat["id"] for seat in seats.values()}
    if game := room["game"]:
        game["highlights"] = [_highlight(each, by_name) for each in game["highlights"]]
        game["phase"] = _phase(game)
    elif room["finale"]:
        highlights = [_highlight(each, by_name) for each in room["result"]["highlights"]]
        room["finale"] |= {"finale": "blanks", "highlights": highlights}


def _highlight(old: dict[str, Any], seats: dict[str, int]) -> dict[str, Any]:
    pairs = zip_longest(old["answers"], old.get("drawings", []))
    answers = [{"text": text, "canvas": canvas} for text, canvas in pairs]
    return {"prompt": old["prompt"], "answers": answers, "seat": seats.get(old["name"], HOUSE)}


def _phase(game: dict[str, Any]) -> dict[str, Any]:
    name, barrier, judge, plays = (
        game["phase"],
        game["barrier"],
        game["judge"],
        game["table"]["plays"],
    )
    lengths = {
        "playing": game["settings"]["play_seconds"] * 1000,
        "revealing": phases.READING_TIME if judge is None else phases.JUDGING_TIME,
        "judging": phases.JUDGING_TIME,
        "voting": phases.VOTING_TIME,
        "crowned": phases.CROWNED_TIME,
    }
    if name == "playing":
        game["table"]["plays"] = []
    # Each kind of phase takes what it knows of these.
    return {
        "phase": name,
        "length": lengths[name],
        "started": barrier["deadline"] - _LONGEST_ANIMATION if barrier else game["since"],
        "barrier": barrier,
        "entries": {str(play["seat"]): play for play in plays},
        "excused": [] if judge is None else [judge],
        "candidates": {str(play["id"]): play["seat"] for play in plays},
        "votes": game["votes"],
        "winners": game["winners"],
    }
