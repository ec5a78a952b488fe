import json
import subprocess
import sys

import pytest

from bench.big_room import costs
from tests.support.server import ROOT


def test_a_tiny_run_delivers_every_point_in_few_bytes_and_ends_in_json():
    tiny = ["--rooms=2", "--most-rooms=2", "--seconds=1", "--warm-up=0.5", "--repeats=1", "--json"]
    done = subprocess.run(
        [sys.executable, "-m", "bench.load", *tiny], cwd=ROOT, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    report = json.loads(done.stdout.splitlines()[-1])
    ours, bare_loop = report["scribbla"], report["peer"]
    assert ours["points_lost"] == bare_loop["points_lost"] == 0
    assert 0 < ours["bytes_per_point"] < 30
    assert report["big_room"]["join_50_bytes"] == costs.bytes_of_a_join()


@pytest.mark.parametrize("voting", [False, True])
def test_a_round_of_blanks_with_50_players_sends_at_most_5_mb(voting):
    _, size = costs.blanks_round(50, voting=voting)
    assert 0 < size <= 5_000_000


@pytest.mark.parametrize("cost", [costs.bytes_of_a_join, costs.bytes_of_a_right_guess])
def test_a_small_change_in_a_room_of_50_sends_at_most_40_kb(cost):
    assert 0 < cost() <= 40_000


def test_the_bytes_of_a_show_grow_no_faster_than_players_times_entries():
    (_, few), (_, more) = costs.telephone_show(8), costs.telephone_show(16)
    assert 0 < more <= few * 1.02
