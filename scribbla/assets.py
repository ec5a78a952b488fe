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
from filelock import FileLock

# A process of the previous version may still be serving its own.
_OLD_VERSIONS_KEPT = 2


def fingerprint(folders: dict[str, Path]) -> str:
    digest = hashlib.sha256(django.get_version().encode())
    for prefix, folder in folders.items():
        for path in sorted(folder.rglob("*.*")):
            digest.update(f"{prefix}/{path.relative_to(folder).as_posix()}".encode())
            digest.update(path.read_bytes())
    return digest.hexdigest()[:10]


def collect() -> None:
    """Gathers and compresses this version's files, unless that is done already."""
    root = Path(settings.STATIC_ROOT)
    done = root / ".collected"
    with FileLock(f"{root.parent}.lock"):
        if done.exists():
            return
        # A start that was cut short may have left half a file.
        shutil.rmtree(root, ignore_errors=True)
        call_command("collectstatic", interactive=False, verbosity=0)
        done.touch()
        others = sorted(set(root.parent.iterdir()) - {root}, key=lambda old: old.stat().st_mtime)
        for old in others[:-_OLD_VERSIONS_KEPT]:
            shutil.rmtree(old, ignore_errors=True)
