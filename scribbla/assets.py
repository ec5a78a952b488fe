"""Static files are served under a prefix that changes with their content.

That lets browsers cache them for good, and ES modules import each other by
plain relative paths, with no build step.
"""

import hashlib
import shutil
from pathlib import Path

import django
from django.conf import settings
from django.core.management import call_command

# A process of the previous version may still be serving its own.
_VERSIONS_KEPT = 3


def fingerprint(folder: Path) -> str:
    digest = hashlib.sha256(django.get_version().encode())
    for path in sorted(folder.rglob("*.*")):
        digest.update(path.relative_to(folder).as_posix().encode())
        digest.update(path.read_bytes())
    return digest.hexdigest()[:10]


def collect() -> None:
    """Gathers and compresses this version's files, unless that is done already."""
    root = Path(settings.STATIC_ROOT)
    done = root / ".collected"
    if done.exists():
        return
    call_command("collectstatic", interactive=False, verbosity=0)
    done.touch()
    versions = sorted(root.parent.iterdir(), key=lambda folder: folder.stat().st_mtime)
    for old in versions[:-_VERSIONS_KEPT]:
        shutil.rmtree(old, ignore_errors=True)
