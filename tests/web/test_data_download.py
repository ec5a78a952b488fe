import asyncio
import io
import random
import tracemalloc
import zipfile

import pytest

from accounts.signals import data_requested
from gallery import artworks

from .conftest import client_of, member

MEGABYTE = 2**20


@pytest.fixture
def twenty_megabytes():
    def files(**_):
        for n in range(80):
            yield f"{n}.json", random.Random(n).randbytes(MEGABYTE // 8).hex()

    data_requested.connect(files)
    yield
    data_requested.disconnect(files)


def test_an_asgi_server_gets_it_piece_by_piece(ann, twenty_megabytes, tmp_path):
    async def save(response):
        with (tmp_path / "data.zip").open("wb") as file:
            async for piece in response:
                file.write(piece)

    client = client_of(ann)
    client.get("/me/")
    tracemalloc.start()
    try:
        response = client.get("/me/data.zip", headers={"Accept-Encoding": "gzip"})
        asyncio.run(save(response))
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    saved = (tmp_path / "data.zip").read_bytes()
    assert peak < 5 * MEGABYTE < len(saved) == int(response["Content-Length"])
    assert len(zipfile.ZipFile(io.BytesIO(saved)).read("79.json")) == MEGABYTE // 4


def test_huge_drawings_are_read_one_at_a_time(ann):
    for n in range(10):
        artworks.keep(ann, "huge", str(n) * MEGABYTE)
    client = client_of(ann)
    client.get("/me/")
    tracemalloc.start()
    try:
        assert client.get("/me/data.zip").status_code == 200
        assert tracemalloc.get_traced_memory()[1] < 6 * MEGABYTE
    finally:
        tracemalloc.stop()


def test_one_player_may_ask_six_times_an_hour(ann):
    answers = [client_of(ann).get("/me/data.zip") for _ in range(7)]
    assert [answer.status_code for answer in answers] == [200] * 6 + [429]
    assert "in an hour" in answers[-1].text
    assert client_of(member("Bob")).get("/me/data.zip").status_code == 200
