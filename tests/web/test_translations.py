import gettext
import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import polib
import pytest
from django.conf import settings
from django.utils import translation

from games.modes import MODES
from scribbla import catalogs
from scripts.catalogs import (
    CORE,
    DOMAINS,
    ROOT,
    SOURCES,
    extract,
    key_of,
    locale_of,
    locales,
    plurals_of,
    update,
)

YOUR_NAME = {"es": "Tu nombre", "fr": "Ton nom", "de": "Dein Name"}
FOXES = {"es": "Zorros", "fr": "Renards", "de": "Füchse"}
JUDGE = {"es": "Jurado", "fr": "Jury", "de": "Jury"}
HOUSE_RULES = {"es": "Reglas de la casa", "fr": "Règles maison", "de": "Hausregeln"}
UPDATE = "Run `python -m scripts.catalogs`, and translate what it lists."

PLACEHOLDER = re.compile(r"%\(\w+\)[sd]|%[sd]|</?\w+[^>]*>")
LITERAL = r'"(?:[^"\\\n]|\\.)*"'
SCRIPT_CALL = re.compile(rf"\bn?gettext\(\s*({LITERAL})(?:\s*,\s*({LITERAL}))?")
TEMPLATE_CALL = re.compile(rf"\b_\(({LITERAL})\)()")

each_language = pytest.mark.parametrize("language", YOUR_NAME)
each_domain = pytest.mark.parametrize("domain", DOMAINS)
needs_gettext = pytest.mark.skipif(not shutil.which("xgettext"), reason="needs GNU gettext")


@pytest.fixture(autouse=True)
def _back_to_english():
    """A request leaves its language active in this thread."""
    yield
    translation.deactivate()


def catalogs_of(language, domain, root=ROOT):
    name = Path(language, "LC_MESSAGES", f"{domain}.po")
    paths = {locale: root / locale / name for locale in locales(root)}
    return {locale: polib.pofile(path) for locale, path in paths.items() if path.exists()}


def translations(entries):
    return {key_of(entry): entry.msgstr_plural or entry.msgstr for entry in entries}


def placed(entries_by_locale):
    return {(locale, key_of(e)) for locale, entries in entries_by_locale.items() for e in entries}


def calls(pattern, glob):
    for path in (path for folder in SOURCES for path in (ROOT / folder).rglob(glob)):
        for one, many in pattern.findall(path.read_text(encoding="utf-8")):
            key = None, json.loads(one), many and json.loads(many)
            yield locale_of(path.relative_to(ROOT)), key


def phrases(client, **headers):
    script = client.get("/phrases.js", headers=headers).text
    found = re.search(r"const newcatalog = (\{.*?\n\s*\});", script, re.DOTALL)
    return json.loads(found[1]) if found else {}


def evaluate(expression, *scripts):
    """In a page that has run these scripts."""
    program = f"{json.dumps(scripts)}.forEach((script) => (0, eval)(script));"
    program += f"console.log(JSON.stringify({expression}))"
    return json.loads(subprocess.check_output(["node"], input=program.encode()))


def parts_and_script(client, mode, language):
    headers = {"accept-language": language}
    parts = client.get(f"/games/{mode}/", headers=headers).text
    (address,) = re.findall(r'<script src="(.+?)">', parts)
    return parts, client.get(address, headers=headers).text


@pytest.fixture(scope="module")
def extracted():
    return extract(ROOT)


@needs_gettext
@each_language
@each_domain
def test_each_catalog_has_its_own_phrases_and_no_others(extracted, language, domain):
    assert len(extracted[domain][CORE]) > 100
    assert len(extracted[domain]) > 1
    assert placed(catalogs_of(language, domain)) == placed(extracted[domain]), UPDATE


@each_language
@pytest.mark.parametrize(
    ("domain", "pattern", "glob"),
    [("djangojs", SCRIPT_CALL, "*.js"), ("django", TEMPLATE_CALL, "*.html")],
)
def test_calls_that_extraction_can_miss_are_translated_too(language, domain, pattern, glob):
    """A regex literal can make xgettext skip the rest of a script, with only a warning."""
    found, there = set(calls(pattern, glob)), placed(catalogs_of(language, domain))
    assert found
    assert {(locale, key) for locale, key in found - there if (CORE, key) not in there} == set()


@each_language
@each_domain
def test_every_form_is_there_and_keeps_its_placeholders_and_markup(language, domain):
    files = catalogs_of(language, domain)
    for entries in files.values():
        assert not entries.metadata_is_fuzzy
        assert entries.metadata["Plural-Forms"] == files[CORE].metadata["Plural-Forms"]
        for entry in entries:
            forms = list(entry.msgstr_plural.values()) or [entry.msgstr]
            assert entry.translated(), f"{entry.msgid}: {UPDATE}"
            assert len(forms) == (plurals_of(entries) if entry.msgid_plural else 1), entry.msgid
            for form in forms:
                assert sorted(PLACEHOLDER.findall(form)) == sorted(PLACEHOLDER.findall(entry.msgid))


@each_language
@each_domain
def test_games_that_share_a_phrase_translate_it_alike(language, domain):
    """A server, or a page that has shown both games, keeps only one of the translations."""
    seen = {}
    for entries in catalogs_of(language, domain).values():
        for key, text in translations(entries).items():
            assert seen.setdefault(key, text) == text, key


@each_language
@each_domain
def test_gettext_reads_from_the_compiled_catalogs_what_the_sources_say(language, domain):
    for locale, entries in catalogs_of(language, domain).items():
        of_a_game = domain == "djangojs" and locale != CORE
        name = catalogs.script_domain(locale.parent.name) if of_a_game else domain
        compiled = gettext.translation(name, settings.LOCALE_PATHS[0], [language])
        assert compiled.info()["plural-forms"] == entries.metadata["Plural-Forms"]
        for entry in entries.translated_entries():
            phrase = entry.msgid_with_context
            if entry.msgid_plural:
                for count in (0, 1, 2, 1_000_000):
                    expected = entry.msgstr_plural[compiled.plural(count)]
                    assert compiled.ngettext(phrase, entry.msgid_plural, count) == expected
            else:
                assert compiled.gettext(phrase) == entry.msgstr


@pytest.mark.parametrize(
    ("accepted", "language"),
    [("es", "es"), ("fr-CA,fr;q=0.9,en;q=0.8", "fr"), ("ja,de;q=0.5", "de"), ("ja", "en")],
)
def test_pages_follow_the_browsers_language(client, accepted, language):
    page = client.get("/", headers={"accept-language": accepted}).text
    assert f'<html lang="{language}"' in page
    assert YOUR_NAME.get(language, "Your name") in page
    assert phrases(client, accept_language=accepted).get("Foxes") == FOXES.get(language)


@each_language
def test_choosing_a_language_switches_pages_and_scripts(client, language):
    assert "Your name" in client.get("/").text
    assert client.post("/language/", {"language": language}).status_code == 302
    page = client.get("/", headers={"accept-language": "en"}).text
    assert f'<html lang="{language}"' in page
    assert YOUR_NAME[language] in page
    assert phrases(client, accept_language="en")["Foxes"] == FOXES[language]

    client.post("/language/", {"language": "en"})
    assert "Your name" in client.get("/", headers={"accept-language": language}).text
    assert "Foxes" not in phrases(client, accept_language=language)


@each_language
def test_a_games_phrases_come_with_its_parts_and_with_nothing_else(client, language):
    core = client.get("/phrases.js", headers={"accept-language": language}).text
    parts, blanks = parts_and_script(client, "blanks", language)
    _, guess = parts_and_script(client, "guess", language)
    both = '["Foxes", "Judge"].map(django.gettext)'
    assert HOUSE_RULES[language] in parts
    assert evaluate(both, core, blanks) == [FOXES[language], JUDGE[language]]
    assert evaluate(both, blanks, core) == [FOXES[language], JUDGE[language]]
    assert evaluate(both, core, guess) == [FOXES[language], "Judge"]
    assert "Foxes" not in blanks


def test_a_game_without_catalogs_is_in_english_and_leaves_the_rest_alone(client, monkeypatch):
    monkeypatch.setitem(MODES, "new", MODES["guess"])
    client.cookies[settings.LANGUAGE_COOKIE_NAME] = "fr"
    scripts = [client.get(address).text for address in ("/phrases.js", "/games/new/phrases.js")]
    # In French, none is singular.
    said = '[gettext("Your turn!"), gettext("Foxes"), ngettext("%(stars)s star", "", 0)]'
    assert evaluate(said, *scripts) == ["Your turn!", "Renards", "%(stars)s étoile"]
    assert client.get("/games/unknown/phrases.js").status_code == 404


@needs_gettext
def test_updating_gives_a_new_game_catalogs_and_moves_phrases_with_their_translations(tmp_path):
    def write(name, text):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)

    def spanish():
        files = catalogs_of("es", "djangojs", tmp_path)
        return {
            locale.parent.name: {entry.msgid: entry.msgstr_plural or entry.msgstr for entry in file}
            for locale, file in files.items()
        }

    for folder in SOURCES:
        (tmp_path / folder).mkdir(parents=True)
    shutil.copytree(ROOT / CORE / "es", tmp_path / CORE / "es")
    write("templates/page.html", '{% translate "Your name" %}')
    write("static/js/core.js", 'gettext("Foxes");')
    game = "games/modes/new/static/screen.js"
    write(game, 'gettext("Foxes"); gettext("Owls"); ngettext("A mole", "Moles", n);')

    lacking = [(path.as_posix(), e.msgid) for path, e in update(tmp_path, extract(tmp_path))]
    assert lacking == [("games/modes/new/locale/es/LC_MESSAGES/djangojs.po", "A mole")]
    assert spanish() == {
        "scribbla": {"Foxes": "Zorros"},
        "new": {"Owls": "Búhos", "A mole": {0: "", 1: "", 2: ""}},
    }

    write("static/js/core.js", 'gettext("Owls");')
    write(game, 'gettext("Owls");')
    assert list(update(tmp_path, extract(tmp_path))) == []
    assert spanish() == {"scribbla": {"Owls": "Búhos"}}


def test_a_changed_translation_of_a_game_is_compiled_anew(tmp_path, monkeypatch):
    monkeypatch.setattr(catalogs, "MODES_DIR", tmp_path / "modes")
    source = tmp_path / "modes/new/locale/de/LC_MESSAGES/django.po"
    source.parent.mkdir(parents=True)
    for german in ("Maulwurf", "Wühler"):
        source.write_text(f'msgid "Mole"\nmsgstr "{german}"\n', encoding="utf-8")
        folder = tmp_path / "locale" / catalogs.fingerprint()
        catalogs.build(folder)
        assert gettext.translation("django", folder, ["de"]).gettext("Mole") == german


def test_processes_that_start_at_once_compile_once_and_mend_a_start_that_was_cut_short(tmp_path):
    folder = tmp_path / "locale" / "version"
    (folder / "de/LC_MESSAGES").mkdir(parents=True)
    (folder / "de/LC_MESSAGES/django.mo").write_bytes(b"half")
    program = """
import gettext, pathlib, sys
from scribbla import catalogs
folder = pathlib.Path(sys.argv[1])
print(flush=True)
input()
catalogs.build(folder)
german = gettext.translation("django", folder, ["de"])
print(german.gettext("House rules"), (folder / "de/LC_MESSAGES/django.mo").stat().st_mtime_ns)
"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    command = [sys.executable, "-c", program, folder]
    processes = [subprocess.Popen(command, cwd=ROOT, **pipes) for _ in range(2)]
    for process in processes:
        process.stdout.readline()
    for process in processes:
        print(file=process.stdin, flush=True)
    first, second = (process.communicate()[0] for process in processes)
    assert first.startswith("Hausregeln")
    assert second == first
