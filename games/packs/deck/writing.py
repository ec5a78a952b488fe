"""A pack as JSON that reads back the same."""

import json

import msgspec

from games.rules.cards import Pack


def write_deck(pack: Pack) -> str:
    return json.dumps(msgspec.to_builtins(pack), ensure_ascii=False, indent=1) + "\n"
