import copy
import json

import pytest

from game.engine.text import formats, languages, msg, msg_in, msg_plural, tr, tr_in, tr_plural
from game.engine.text.phrases import Phrasebook
from game.engine.text.po_files import compiled
from game.engine.text.pseudo import stretched

POLISH = """
msgid ""
msgstr ""
"Language: pl\\n"
"Content-Type: text/plain; charset=utf-8\\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n<10 || n>20) ? 1 : 2);\\n"

msgctxt "language"
msgid "Português"
msgstr "Polski"

msgctxt "format"
msgid "{thousands}.{units}"
msgstr "{thousands} {units}"

msgid "Estaca"
msgstr "Kołek"

msgctxt "verb"
msgid "Estaca"
msgstr "Stoi"

msgid "{who} usa {weapon}."
msgstr "{weapon}: {who}."

msgid "{n} carta"
msgid_plural "{n} cartas"
msgstr[0] "{n} karta"
msgstr[1] "{n} karty"
msgstr[2] "{n} kart"

#, fuzzy
msgid "Cruz"
msgstr "Nie wiem"
"""
BOOK = Phrasebook(
    {"uses": msg("{who} usa {weapon}."), "cards": msg_plural("{n} carta", "{n} cartas")}
)


@pytest.fixture
def polish(tmp_path, monkeypatch):
    """A third language, saved as Notepad would, and no code."""
    (tmp_path / "pl.po").write_text(POLISH, encoding="utf-8-sig", newline="\r\n")
    monkeypatch.setattr(languages, "folder", lambda: tmp_path)
    languages.use("pl")
    return tmp_path


def test_a_po_file_alone_adds_a_language(polish):
    assert [languages.name_of(code) for code in languages.available()] == ["Português", "Polski"]
    assert (tr("Estaca"), tr_in("verb", "Estaca")) == ("Kołek", "Stoi")
    assert formats.number(1234567) == "1 234 567"
    counts = [tr_plural("{n} carta", "{n} cartas", n) for n in (1, 3, 5)]
    assert counts == ["1 karta", "3 karty", "5 kart"]


def test_the_page_reads_the_same_from_compiled_parts(polish):
    (polish / "pl").mkdir()
    (polish / "pl/anima.mo").write_bytes(compiled(polish / "pl.po"))
    (polish / "pl.po").unlink()
    languages.use("pl")
    assert languages.available() == ["pt", "pl"]
    assert (tr("Estaca"), tr_plural("{n} carta", "{n} cartas", 5)) == ("Kołek", "5 kart")


def test_a_missing_or_doubtful_translation_falls_back_on_the_portuguese(polish):
    assert [tr(text) for text in ("Cruz", "Aspirador", "")] == ["Cruz", "Aspirador", ""]


def test_a_message_is_its_portuguese_until_it_is_shown(polish):
    message = msg("{who} usa {weapon}.", who="Ana", weapon=msg("Estaca"))
    assert json.dumps(message) == '"Ana usa Estaca."'
    assert tr(message) == tr(copy.deepcopy(message)) == "Kołek: Ana."
    assert tr(msg_in("verb", "Estaca")) == "Stoi"
    assert tr(msg_plural("{n} carta", "{n} cartas"), n=3) == "3 karty"


@pytest.mark.parametrize("name", ["Estaca", "{weapon}", "{"])
def test_a_players_name_stays_as_typed(polish, name):
    assert tr("{who} usa {weapon}.", who=name, weapon=msg("Estaca")) == f"Kołek: {name}."


def test_a_phrase_is_worded_by_whoever_reads_it(polish):
    phrase = BOOK("uses", who=BOOK("cards", n=3), weapon="Estaca")
    assert phrase == "3 cartas usa Estaca."
    sent = json.loads(json.dumps(phrase.as_json()))
    assert BOOK.word(sent, phrase) == "Kołek: 3 karty."
    languages.use("pt")
    assert BOOK.word(sent, "") == phrase


@pytest.mark.parametrize(
    "sent", [None, "uses", {}, {"code": "later", "values": {}}, {"code": "uses", "values": 3}]
)
def test_a_phrase_that_this_release_cannot_word_gives_the_servers_sentence(sent):
    assert BOOK.word(sent, "A frase.") == "A frase."


def test_a_stored_sentence_is_recognized():
    assert BOOK.recognize("Ana usa 3.", ["uses"]).values == {"who": "Ana", "weapon": 3}
    assert BOOK.recognize("Ana dorme.", ["uses"]) is None


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("pt", ["12.500", "1,25", "100", "-0,5", "2,0", "04/03 09:05", "a, b e c"]),
        ("en", ["12,500", "1.25", "100", "-0.5", "2.0", "Mar 4 09:05", "a, b and c"]),
    ],
)
def test_numbers_dates_and_lists_follow_the_language(code, expected):
    languages.use(code)
    numbers = [*map(formats.number, (12500, 1.25, 100, -0.5)), formats.number(2, decimals=1)]
    assert [*numbers, formats.date_and_time(3, 4, 9, 5), formats.listed("abc")] == expected


def test_the_pseudo_language_is_longer_and_shows_what_is_in_no_catalogue():
    longer = stretched("Jogue {n} cartas agora mesmo")
    assert longer.startswith("«") and "{n}" in longer
    assert len(longer) - 3 >= 1.4 * len("Jogue  cartas agora mesmo")
    languages.use(languages.PSEUDO)
    assert (tr("Estaca"), tr("Fora do catálogo")) == (stretched("Estaca"), "Fora do catálogo")
