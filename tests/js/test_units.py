import subprocess
from pathlib import Path

import pytest


@pytest.mark.parametrize(
    "script", sorted(Path(__file__).parent.glob("*.test.js")), ids=lambda script: script.name
)
def test_under_node(script):
    run = subprocess.run(["node", "--test", script], capture_output=True, text=True, timeout=120)
    assert run.returncode == 0, run.stdout + run.stderr
