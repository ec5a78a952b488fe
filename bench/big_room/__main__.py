import argparse
import json
import os
import tempfile

import django

parser = argparse.ArgumentParser("python -m bench.big_room")
parser.add_argument("--repeats", type=int, default=3)
chosen = parser.parse_args()

with tempfile.TemporaryDirectory() as folder:
    os.environ.update(DJANGO_SETTINGS_MODULE="scribbla.settings", SCRIBBLA_DATA_DIR=folder)
    django.setup()
    from .costs import figures

    print(json.dumps(figures(chosen.repeats), indent=2))
