import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts import quota
from accounts.limits import Limit
from gallery import artworks, exports
from gallery.models import Artwork, Draft, Export, Marks
from games.models import WordList
from tests.support.art import DOT, SAMPLER, picture

from .conftest import client_of, member


def post_drawing(client, marks=SAMPLER, **extra):
    body = {"title": "snail", "marks": marks}
    return client.post("/api/v1/artworks/", body, content_type="application/json", **extra)


def post_list(client, text, address="/me/lists/words/new/"):
    return client.post(address, {"text": text, "name": "Mine", "action": "save"}).text


def allow_an_address(monkeypatch, size):
    monkeypatch.setattr(quota, "_BY_ADDRESS", Limit("bytes", f"{size}/day", window="fixed"))


class TestCopies:
    def test_they_are_stored_and_sent_to_the_database_once(self, art):
        bob, stored = member("Bob"), art.marks.stored
        with CaptureQueriesContext(connection) as queries:
            copy = artworks.keep(bob, "copy", stored)
        assert not any(
            "#ffd92e" in query["sql"] or '"gallery_marks"."stored"' in query["sql"]
            for query in queries
        )
        assert (Marks.objects.count(), copy.marks.stored) == (1, stored)

    def test_the_drawing_goes_with_its_last_copy(self, ann, art):
        bob = member("Bob")
        copy = artworks.keep(bob, "copy", picture())
        artworks.keep(bob, "another", picture())
        art.delete()
        assert Artwork.objects.get(pk=copy.pk).marks.stored == picture()
        bob.user.delete()
        assert not Marks.objects.exists()

    def test_redrawing_one_leaves_the_others_and_nothing_unused(self, art):
        copy = artworks.keep(member("Bob"), "copy", picture())
        for marks in (DOT, DOT * 2, DOT * 2):
            artworks.redraw(art, picture(marks))
        assert (art.marks.stored, copy.marks.stored) == (picture(DOT * 2), picture())
        assert Marks.objects.count() == 2


class TestQuota:
    def test_drawings_the_draft_and_lists_all_count(self, ann):
        seen = [quota.used_by(ann)]
        for store in (
            lambda: artworks.keep(ann, "snail", "x" * 50_000),
            lambda: Draft.objects.create(player=ann, stored="x" * 30_000, cleared="x" * 20_000),
            lambda: WordList.objects.create(owner=ann, stored="é" * 25_000),
        ):
            store()
            seen.append(quota.used_by(ann))
        assert seen == [0, 51_000, 102_000, 153_000]
        assert quota.used_by(member("Bob")) == 0

    def test_a_full_player_is_told_what_to_do_and_that_works(self, ann, art, monkeypatch):
        monkeypatch.setattr(quota, "PLAYER_BYTES", quota.used_by(ann))
        client = client_of(ann)
        refused = post_drawing(client)
        assert (refused.status_code, "Delete some" in refused.json()["detail"]) == (403, True)
        assert "Delete some" in post_list(client, "cat, dog")
        with pytest.raises(quota.QuotaError):
            artworks.redraw(art, picture(SAMPLER * 2))
        assert (Marks.objects.get().stored, WordList.objects.count()) == (picture(), 0)
        artworks.redraw(art, picture(DOT))
        art.delete()
        assert post_drawing(client).status_code == 201

    def test_opening_a_drawing_when_full_loses_no_draft(self, ann, art, monkeypatch):
        Draft.objects.create(player=ann, stored=picture(DOT))
        monkeypatch.setattr(quota, "PLAYER_BYTES", 0)
        address = f"{art.get_absolute_url()}manage/"
        assert "Delete some" in client_of(ann).post(address, {"action": "open"}, follow=True).text
        assert Draft.objects.get().stored == picture(DOT)

    def test_a_full_player_can_still_shorten_a_list(self, ann, monkeypatch):
        client = client_of(ann)
        post_list(client, "cat, dog, owl")
        monkeypatch.setattr(quota, "PLAYER_BYTES", 0)
        post_list(client, "cat, dog", WordList.objects.get().get_absolute_url())
        assert WordList.objects.get().size == 2

    def test_new_players_do_not_get_round_an_addresss_day(self, ann, monkeypatch):
        allow_an_address(monkeypatch, quota.ROW_BYTES + len(picture()))
        assert post_drawing(client_of(ann)).status_code == 201
        bob = client_of(member("Bob"))
        assert "tomorrow" in post_drawing(bob, DOT).json()["detail"]
        assert "tomorrow" in post_list(bob, "cat, dog")
        assert Marks.objects.count() == 1
        assert post_drawing(bob, DOT, REMOTE_ADDR="192.0.2.1").status_code == 201

    def test_a_class_that_saves_one_page_is_charged_for_one(self, ann, monkeypatch):
        allow_an_address(monkeypatch, 49 * quota.ROW_BYTES + len(picture()))
        for _ in range(49):
            artworks.keep(ann, "copy", picture(), address="192.0.2.1")
        with pytest.raises(quota.QuotaError):
            quota.charge_address("192.0.2.1", 1)


def test_the_oldest_exports_make_way(ann, monkeypatch):
    client = client_of(ann)
    made = [artworks.keep(ann, "dots", picture(DOT * n)) for n in (3, 2, 1)]
    sizes = [len(client.get(f"{a.get_absolute_url()}image.svg").content) for a in made[:2]]
    monkeypatch.setattr(exports, "CACHE_BYTES", sum(sizes))
    client.get(f"{made[2].get_absolute_url()}image.svg")
    assert {export.marks_id for export in Export.objects.all()} == {a.marks_id for a in made[1:]}
    assert len(client.get(f"{made[0].get_absolute_url()}image.svg").content) == sizes[0]


def test_a_double_tap_keeps_one_list(ann):
    client = client_of(ann)
    assert post_list(client, "cat, dog") == post_list(client, "cat, dog")
    post_list(client, "cat, owl")
    assert WordList.objects.count() == 2
