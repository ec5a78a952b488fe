"""A view travels as its changes. Python and the browser must both put it together again."""

import json
import subprocess
from copy import deepcopy
from random import Random

from games.live.socket.patches import apply, diff
from tests.support.server import ROOT


def invent(rng, depth=3):
    match rng.choice(["plain", "list", "dict"]) if depth else "plain":
        case "list":
            return [invent(rng, depth - 1) for _ in range(rng.randrange(5))]
        case "dict":
            return {key: invent(rng, depth - 1) for key in rng.sample("abc12", rng.randrange(5))}
    return rng.choice([None, 2, 3, "", "a", True, False])


def alter(value, rng):
    if rng.random() < 0.15:
        return invent(rng, 2)
    if isinstance(value, list):
        items = [alter(each, rng) for each in value if rng.random() < 0.9]
        place = rng.randint(0, len(items))
        return items[:place] + [invent(rng, 1)] * rng.randrange(2) + items[place:]
    if isinstance(value, dict):
        return {key: alter(each, rng) for key, each in value.items() if rng.random() < 0.9}
    return value


def test_any_change_is_put_together_again():
    rng = Random(0)
    olds = [invent(rng) for _ in range(1000)]
    news = [alter(old, rng) for old in olds]
    cases = json.dumps([(old, list(diff(old, new))) for old, new in zip(olds, news, strict=True)])
    decoded = json.loads(cases)
    untouched = deepcopy(decoded)
    assert [apply(old, changes) for old, changes in decoded] == news
    assert decoded == untouched
    script = ROOT / "tests/js/patch.js"
    done = subprocess.run(["node", script], input=cases, text=True, capture_output=True, check=True)
    assert json.loads(done.stdout) == news


def test_one_more_item_in_a_long_list_costs_one_item():
    assert list(diff({"a": [1, 2, 4, 5]}, {"a": [1, 2, 3, 4, 5]})) == [(("a",), 2, 0, [3])]
