import pytest

from gallery import artworks
from gallery.models import Artwork, Training
from gallery.motif_names import MOTIF_NAMES
from gallery.trainer.motifs import TIERS
from tests.support.art import DOT, SAMPLER

from .conftest import client_of


def post(client, path, **body):
    return client.post(f"/studio/{path}/", body, content_type="application/json")


def save(client, marks, version, *based_on, force=False):
    return post(
        client, "autosave", marks=marks, version=version, based_on=based_on or [""], force=force
    ).json()


def draft(client):
    return client.get("/studio/draft/").json()["drawing"]["marks"]


def kept():
    return [len(a.marks.stored) > 200 for a in Artwork.objects.order_by("created_at")]


def test_a_draft_follows_the_account_to_another_device(ann):
    save(client_of(ann), SAMPLER, "a")
    assert draft(client_of(ann)) == SAMPLER


def test_a_stale_tab_cannot_overwrite_and_insisting_keeps_both(client):
    save(client, SAMPLER, "a")
    assert save(client, DOT, "b") == {"conflict": True}
    assert draft(client) == SAMPLER
    save(client, DOT, "b", force=True)
    assert (draft(client), kept()) == (DOT, [True])


def test_a_retry_after_a_lost_reply_is_no_conflict(client):
    save(client, DOT, "a")
    assert save(client, SAMPLER, "b", "", "a") == {}


def test_saving_again_updates_the_drawing_unless_others_may_have_seen_it(ann):
    client = client_of(ann)
    save(client, DOT, "a")
    address = post(client, "keep", version="a").json()["url"]
    before = client.get(f"{address}image.svg").content
    save(client, DOT + SAMPLER, "b", "a")
    post(client, "keep", version="b")
    assert kept() == [True]
    assert client.get(f"{address}image.svg").content != before

    artworks.publish(Artwork.objects.get())
    save(client, DOT, "c", "b")
    post(client, "keep", version="c")
    assert kept() == [True, False]


def test_opening_a_drawing_or_a_new_page_first_keeps_what_was_there(ann, art):
    client = client_of(ann)
    save(client, DOT, "a")
    client.post(f"{art.get_absolute_url()}manage/", {"action": "open"})
    assert (draft(client), kept()) == (SAMPLER, [True, False])
    client.post("/studio/")
    assert (draft(client), kept()) == ([], [True, False])


@pytest.mark.parametrize(
    "marks",
    [
        None,
        [[0, 0, ["undo"]]],
        [[0, 0, ["stroke", '"><x', 6, [1, 2]]]],
        [[0, 0, ["stroke", "#000000", 6, [1, 2] * 5000]]] * 101,
    ],
)
def test_bad_marks_are_refused_and_lose_nothing(client, marks):
    save(client, DOT, "a")
    assert post(client, "autosave", marks=marks, version="b", based_on=["a"]).status_code == 400
    assert draft(client) == DOT


def test_the_trainer_goes_from_tracing_through_copying_to_memory(client):
    methods = []
    while len(methods) < 14:
        round_ = post(client, "trainer/start").json()
        methods.append(round_["method"])
        marks = [[0, 0, ["stroke", "#000000", 12, points]] for points in round_["strokes"]]
        assert (
            post(client, "trainer/finish", seed=round_["seed"], marks=marks).json()["result"][
                "score"
            ]
            >= 90
        )
    assert methods == ["trace"] * 6 + ["copy"] * 6 + ["memory"] * 2
    assert post(client, "trainer/finish", seed=round_["seed"], marks=marks).json() == {
        "conflict": True
    }
    assert Training.objects.get().rounds == 14


def test_every_motif_has_a_name():
    assert set(MOTIF_NAMES) == {name for tier in TIERS for name in tier}


def test_a_saved_drawing_is_replaced_only_by_saving_more_of_it(client):
    save(client, DOT, "a")
    post(client, "keep", version="a")
    save(client, SAMPLER, "b", "a")
    post(client, "keep", version="b")
    save(client, SAMPLER[:1], "c", "b")
    client.post("/studio/")
    assert kept() == [False, True, False]


def test_a_deleted_drawing_does_not_come_back(client):
    save(client, DOT, "a")
    client.post(post(client, "keep", version="a").json()["url"] + "manage/", {"action": "delete"})
    client.post("/studio/")
    assert kept() == []
