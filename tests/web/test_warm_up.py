import pytest
from django.conf import settings
from django.utils import translation

from gallery.motif_names import MOTIF_NAMES
from gallery.trainer.motifs import TIERS
from games.packs.builtin import word_lists
from games.rules.guessing import Verdict, judge_word
from games.web import warm_up


@pytest.fixture
def solves(client, monkeypatch):
    monkeypatch.setattr(warm_up, "_motif_of", lambda puzzle: puzzle)

    def solves(language, motif, guess):
        headers = {"accept-language": language}
        return client.get(f"/warm-up/{motif}/", {"guess": guess}, headers=headers).json()["done"]

    return solves


@pytest.mark.parametrize(
    ("language", "motif", "fair", "wrong"),
    [
        ("en", "sailboat", ["boat", "Ship", "a boat", "It’s a yacht!"], ["car", "not a boat", "a"]),
        ("en", "cup", ["mug", "tea cup", "coffee"], ["bowl", "mug car cat"]),
        ("en", "tree", ["christmas tree", "is it a pine?"], ["flower"]),
        ("es", "sailboat", ["barco", "un bote", "es un velero"], ["coche", "boat"]),
        ("fr", "tree", ["sapin", "c'est un sapin de noel", "l’arbre"], ["fleur"]),
        ("de", "castle", ["Schloss", "eine Festung"], ["Haus", "keine Burg"]),
    ],
)
def test_it_takes_what_a_fair_judge_would(solves, language, motif, fair, wrong):
    assert [guess for guess in fair + wrong if solves(language, motif, guess)] == fair


@pytest.mark.parametrize("language", dict(settings.LANGUAGES))
def test_every_picture_takes_whatever_a_game_would(solves, language):
    listed = {word.text: word.also for word in word_lists()[language]}
    for motif in (motif for tier in TIERS[1:] for motif in tier):
        with translation.override(language):
            name = str(MOTIF_NAMES[motif])
        assert all(solves(language, motif, guess) for guess in (name, *listed[name])), motif


def test_a_game_still_tells_a_mug_from_a_cup():
    words = {word.text: word for word in word_lists()["en"]}
    assert judge_word("mug", words["cup"], "en") is Verdict.WRONG
    assert judge_word("boat", words["sailboat"], "en") is Verdict.WRONG
