"""The cases, and their verdicts, are model-labelled."""

import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.rules.guessing import Verdict, judge

RIGHT, CLOSE, WRONG = Verdict.RIGHT, Verdict.CLOSE, Verdict.WRONG

CASES = [
    ("en", "  ELEPHANT! ", "elephant", RIGHT),
    ("en", "icecream", "ice cream", RIGHT),
    ("en", "t shirt", "T-shirt", RIGHT),
    ("en", "jack o´lantern", "jack-o'-lantern", RIGHT),
    ("en", "fiancée!", "fiancee", RIGHT),
    ("en", "smorgasbord", "smörgåsbord", RIGHT),
    ("en", "pinata", "piñata", RIGHT),
    ("en", "ｃａｔ", "cat", RIGHT),
    ("en", "c\u200bat", "cat", RIGHT),
    ("en", "elephnt", "elephant", CLOSE),
    ("en", "elefant", "elephant", CLOSE),
    ("en", "elefnt", "elephant", WRONG),
    ("en", "bat", "cat", CLOSE),
    ("en", "bad", "cat", WRONG),
    ("en", "strawbxxxy", "strawberry", CLOSE),
    ("en", "strawxxxxy", "strawberry", WRONG),
    ("en", "is it fiancée?", "fiancee", CLOSE),
    ("en", "maybe an icecream cone", "ice cream", CLOSE),
    ("en", "the cat's tail", "cat", CLOSE),
    ("en", "cat🐱🐱🐱", "cat", CLOSE),
    ("en", "a category", "cat", WRONG),
    ("en", "chair", "sofa", WRONG),
    ("en", "???", "a", WRONG),
    ("en", "c", "C++", WRONG),
    ("en", "?!", "?!", RIGHT),
    ("en", "...", "?!", WRONG),
    ("fr", "eleve", "élève", RIGHT),
    ("fr", "oeuf", "œuf", RIGHT),
    ("fr", "c'est l'école", "école", CLOSE),
    ("pt-BR", "coracao", "coração", RIGHT),
    ("de", "strasse", "Straße", RIGHT),
    ("de", "baer", "Bär", RIGHT),
    ("de", "schon", "schön", CLOSE),
    ("de", "Tor", "Tür", CLOSE),
    ("es", "pinguino", "pingüino", RIGHT),
    ("es", "ARBOL", "árbol", RIGHT),
    ("es", "ano", "año", CLOSE),
    ("sv", "har", "hår", CLOSE),
    ("da", "oel", "øl", RIGHT),
    ("nl", "ĳs", "ijs", RIGHT),
    ("pl", "zolw", "żółw", RIGHT),
    ("pl", "łaska", "laska", CLOSE),
    ("tr", "IŞIK", "ışık", RIGHT),
    ("tr", "İNEK", "inek", RIGHT),
    ("tr", "Inek", "inek", RIGHT),
    ("tr", "kopek", "köpek", RIGHT),
    ("tr", "kır", "kir", CLOSE),
    ("vi", "MÈO", "mèo", RIGHT),
    ("vi", "ma", "má", CLOSE),
    ("el", "ΣΚΥΛΟΣ", "σκύλος", RIGHT),
    ("ru", "елка", "ёлка", RIGHT),
    ("ru", "за\u0301мок", "замок", RIGHT),
    ("ru", "мои", "мой", CLOSE),
    ("uk", "іжак", "їжак", CLOSE),
    ("he", "שלום", "שָׁלוֹם", RIGHT),
    ("he", "זה אולי הכלב", "כלב", CLOSE),
    ("ar", "اسد", "أَسَد", RIGHT),
    ("ar", "شجـــره", "شجرة", RIGHT),
    ("ar", "هل هو الأسد؟", "أسد", CLOSE),
    ("fa", "كتاب ۲", "کتاب 2", RIGHT),
    ("hi", "पेड", "पेड़", RIGHT),
    ("hi", "कल", "काल", CLOSE),
    ("th", "ขาว", "ข้าว", CLOSE),
    ("th", "มันคือแมวใช่ไหม", "แมว", CLOSE),
    ("ja", "ネコ", "ねこ", RIGHT),
    ("ja", "ﾊﾟﾝ", "パン", RIGHT),
    ("ja", "かき", "かぎ", CLOSE),
    ("ja", "それはねこですか", "ネコ", CLOSE),
    ("ko", "혹시 고양이인가요", "고양이", CLOSE),
    ("zh", "是不是熊猫？", "熊猫", CLOSE),
]


@pytest.mark.parametrize(("language", "guess", "answer", "verdict"), CASES)
def test_verdict(language, guess, answer, verdict):
    assert judge(guess, answer, language) is verdict
    assert judge(unicodedata.normalize("NFD", guess), answer, language) is verdict


@given(st.text(min_size=1, max_size=30), st.sampled_from(["en", "de", "tr", "vi", "ja", "?"]))
def test_any_answer_is_a_right_guess_for_itself(answer, language):
    assert judge(f" {answer} ", answer, language) is RIGHT
