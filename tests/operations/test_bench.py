import json
import subprocess
import sys

from tests.support.server import ROOT


def test_a_tiny_run_delivers_every_point_and_ends_in_json():
    tiny = ["--rooms=2", "--most-rooms=2", "--seconds=1", "--warm-up=0.5", "--repeats=1", "--json"]
    done = subprocess.run(
        [sys.executable, "-m", "bench.load", *tiny], cwd=ROOT, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    report = json.loads(done.stdout.splitlines()[-1])
    keys = {
        "cpu_ms_per_room_second",
        "p99_ms",
        "bytes_per_point",
        "rss_kb_per_player",
        "points_lost",
        "rooms_per_core",
    }
    for side in ("scribbla", "peer"):
        assert (report[side].keys(), report[side]["points_lost"]) == (keys, 0)
        assert report[side]["bytes_per_point"] > 0
