import json
import os
import re
import shutil
import subprocess
import sys

import polib
import pytest
from django.utils import translation

from tests.support.server import ROOT

LOCALE = ROOT / "scribbla" / "locale"
YOUR_NAME = {"es": "Tu nombre", "fr": "Ton nom", "de": "Dein Name"}
FOXES = {"es": "Zorros", "fr": "Renards", "de": "Füchse"}
DOMAINS = ["django", "djangojs"]
SOURCES = ["accounts", "gallery", "games", "scribbla", "static/js", "templates"]

PLACEHOLDER = re.compile(r"%\(\w+\)[sd]|%[sd]|</?\w+[^>]*>")
LITERAL = r'"(?:[^"\\\n]|\\.)*"'
SCRIPT_CALL = re.compile(rf"\bn?gettext\(\s*({LITERAL})(?:\s*,\s*({LITERAL}))?")
TEMPLATE_CALL = re.compile(rf"\b_\(({LITERAL})\)")

each_language = pytest.mark.parametrize("language", YOUR_NAME)
each_domain = pytest.mark.parametrize("domain", DOMAINS)


@pytest.fixture(autouse=True)
def _back_to_english():
    """A request leaves its language active in this thread."""
    yield
    translation.deactivate()


def path_of(language, domain, root=LOCALE):
    return root / language / "LC_MESSAGES" / f"{domain}.po"


def catalog(language, domain, root=LOCALE):
    return polib.pofile(path_of(language, domain, root))


def key_of(entry):
    return entry.msgctxt, entry.msgid, entry.msgid_plural


def translations(entries):
    return {key_of(entry): entry.msgstr_plural or entry.msgstr for entry in entries}


def lacking(messages, language, domain):
    return messages - translations(catalog(language, domain).translated_entries()).keys()


def calls(pattern, folder, glob):
    for path in (ROOT / folder).rglob(glob):
        yield from pattern.findall(path.read_text(encoding="utf-8"))


def phrases(client, **headers):
    script = client.get("/phrases.js", headers=headers).text
    found = re.search(r"const newcatalog = (\{.*?\n\s*\});", script, re.DOTALL)
    return json.loads(found[1]) if found else {}


@pytest.fixture(scope="module")
def extracted(tmp_path_factory):
    if not shutil.which("xgettext"):
        pytest.skip("Extracting messages needs GNU gettext.")
    copy = tmp_path_factory.mktemp("sources")
    for folder in SOURCES:
        ignored = shutil.ignore_patterns("__pycache__", "locale")
        shutil.copytree(ROOT / folder, copy / folder, ignore=ignored)
    (copy / "locale").mkdir()
    # Without settings, the command can't find the checkout's catalogs and write to them.
    env = {name: value for name, value in os.environ.items() if name != "DJANGO_SETTINGS_MODULE"}
    for domain in DOMAINS:
        command = [sys.executable, "-m", "django", "makemessages", "-l", "de", "-d", domain]
        subprocess.run(command, cwd=copy, env=env, check=True)
    return {domain: set(translations(catalog("de", domain, copy / "locale"))) for domain in DOMAINS}


@each_language
@each_domain
def test_every_extracted_message_is_translated(extracted, language, domain):
    assert len(extracted[domain]) > 100
    assert lacking(extracted[domain], language, domain) == set()


@each_language
def test_calls_that_extraction_can_miss_are_translated_too(language):
    """A regex literal can make xgettext skip the rest of a script, with only a warning."""
    in_scripts = {
        (None, json.loads(one), many and json.loads(many))
        for one, many in calls(SCRIPT_CALL, "static/js", "*.js")
    }
    in_tags = {(None, json.loads(text), "") for text in calls(TEMPLATE_CALL, "templates", "*.html")}
    assert in_scripts
    assert in_tags
    assert lacking(in_scripts, language, "djangojs") == set()
    assert lacking(in_tags, language, "django") == set()


@each_language
@each_domain
def test_every_form_is_there_and_keeps_its_placeholders_and_markup(language, domain):
    entries = catalog(language, domain)
    plurals = int(re.search(r"nplurals=(\d)", entries.metadata["Plural-Forms"])[1])
    assert not entries.metadata_is_fuzzy
    for entry in entries:
        forms = list(entry.msgstr_plural.values()) or [entry.msgstr]
        assert entry.translated(), entry.msgid
        assert len(forms) == (plurals if entry.msgid_plural else 1), entry.msgid
        for form in forms:
            assert sorted(PLACEHOLDER.findall(form)) == sorted(PLACEHOLDER.findall(entry.msgid))


@each_language
@each_domain
def test_the_compiled_catalog_matches_its_source(language, domain):
    source = catalog(language, domain)
    compiled = polib.mofile(str(path_of(language, domain).with_suffix(".mo")))
    assert translations(compiled) == translations(source)
    assert compiled.metadata["Plural-Forms"] == source.metadata["Plural-Forms"]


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
