"""How long a gallery page takes with 100,000 artworks: python -m bench.gallery"""

import base64
import os
import statistics
import time
import urllib.request
from datetime import timedelta
from random import Random
from urllib.parse import urlencode

import django

from .programs import Site

ARTWORKS = 100_000


def fill() -> dict[str, str]:
    """Makes the artworks, and returns the addresses to time."""
    from django.utils import timezone

    from accounts.models import Player
    from gallery.drawing.picture import encode
    from gallery.models import LIKE_WEIGHT, Artwork, Marks
    from games.packs.builtin import word_lists

    rng, now, words = Random(0), timezone.now(), word_lists()["en"]
    artists = Player.objects.bulk_create(Player(name=f"artist {n}") for n in range(2_000))
    blank = Marks.objects.create(digest="blank", size=0, stored=encode([]))

    def artwork(age: int) -> Artwork:
        title, artist, at = (
            rng.choice(words).text,
            rng.choice(artists),
            now - timedelta(minutes=age),
        )
        likes = int(rng.paretovariate(2)) - 1
        return Artwork(
            owner=artist,
            title=title,
            marks=blank,
            artist=artist.name,
            search_text=f"{title} {artist.name}".lower(),
            published_at=at,
            like_count=likes,
            popularity=likes * LIKE_WEIGHT + int(at.timestamp() * 1000),
        )

    old = Artwork.objects.bulk_create(map(artwork, range(ARTWORKS)), batch_size=2_000)[-50]

    def after(position: object) -> str:
        return urlencode({"cursor": base64.b64encode(urlencode({"p": position}).encode())})

    return {
        "newest, first page": "/gallery/",
        "newest, last pages": f"/gallery/?{after(old.published_at)}",
        "most liked, first page": "/gallery/?sort=liked",
        "most liked, last pages": f"/gallery/?sort=liked&{after(old.popularity % LIKE_WEIGHT)}",
        "search that finds some": "/gallery/?q=snail",
        "search that finds none": "/gallery/?q=nosuchword",
        "an artist": f"/gallery/by/{old.owner_id}/",
    }


def milliseconds(url: str) -> float:
    began = time.perf_counter()
    urllib.request.urlopen(url).read()  # noqa: S310
    return 1000 * (time.perf_counter() - began)


def main() -> None:
    with Site() as site:
        os.environ.update(site.env)
        django.setup()
        for name, path in fill().items():
            median = statistics.median(milliseconds(site.url + path) for _ in range(21))
            print(f"{name:26}{median:6.1f} ms")


if __name__ == "__main__":
    main()
