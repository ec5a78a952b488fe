import secrets
from pathlib import Path


def stored_secret_key(path: Path) -> str:
    """The site's own random key, made on first use."""
    if not path.exists() or not path.stat().st_size:
        path.touch(mode=0o600)
        path.write_text(secrets.token_urlsafe(50))
    return path.read_text().strip()
