"""What people call the columns of a word list, as `label` spells them."""

from django.conf.locale import LANG_INFO

from games.packs.reading.text import label
from games.rules.words import Difficulty


def _names(names: str) -> frozenset[str]:
    return frozenset(map(label, names.split()))


WORD = _names(
    "word words wordlist customwords phrases terms entries wort wörter begriff begriffe mot mots "
    "palabra palabras palavra palavras parola parole woord woorden słowo słowa hasło hasła slovo "
    "ord sana szó kelime kata слово слова λέξη كلمة الكلمة מילה शब्द คำศัพท์ 単語 词语 单词 詞語 단어"
)
# These are also things to draw, so they count only among other columns.
MAYBE_WORD = _names("phrase term entry text name title answer prompt item noun keyword value")
ALSO = _names("also alias aliases synonym synonyms alternative alternatives alt accept accepted")
DIFFICULTY = _names("difficulty level schwierigkeit difficulté dificultad dificuldade сложность")
CATEGORY = _names(
    "category categories theme topic group kategorie kategoria catégorie categoría categoria "
    "категория"
)
OTHER = _names(
    "id no nr number index type tag tags note notes comment hint hints clue definition "
    "description meaning translation language lang count frequency points score author date url"
)
LANGUAGES = frozenset(
    label(str(name))
    for code, info in LANG_INFO.items()
    for name in (code, info.get("name", code), info.get("name_local", code))
)
KNOWN = WORD | MAYBE_WORD | ALSO | DIFFICULTY | CATEGORY | OTHER | LANGUAGES

DIFFICULTIES: dict[str, Difficulty] = {
    **dict.fromkeys(_names("easy leicht einfach facile fácil"), "easy"),
    **dict.fromkeys(_names("medium normal moderate mittel moyen medio médio"), "medium"),
    **dict.fromkeys(_names("hard difficult schwer difficile difícil"), "hard"),
}
