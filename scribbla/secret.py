"""The site's secret key."""

import secrets
from pathlib import Path

from filelock import FileLock


def key_in_file(path: Path) -> str:
    """A random key, made on first use."""
    with FileLock(f"{path}.lock"):
        if not path.exists() or not path.stat().st_size:
            path.touch(mode=0o600)
            path.write_text(secrets.token_urlsafe(50))
        return path.read_text().strip()


def key_in_postgresql(url: str, offer: str) -> str:
    """Every machine of a site needs the same key, so the first one's goes into the database."""
    import psycopg  # noqa: PLC0415 - most sites never need its 20 MB

    with psycopg.connect(url, connect_timeout=10) as database:
        database.execute("SELECT pg_advisory_xact_lock(hashtext('scribbla_key'))")
        database.execute("CREATE TABLE IF NOT EXISTS scribbla_key (key text NOT NULL)")
        if row := database.execute("SELECT key FROM scribbla_key").fetchone():
            return str(row[0])
        database.execute("INSERT INTO scribbla_key VALUES (%s)", [offer])
        return offer
