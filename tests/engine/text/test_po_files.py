from unicodedata import normalize

import pytest

from game.cli import main
from game.engine.text import languages
from game.engine.text.errors import PoError
from game.engine.text.po_files import compiled

CLEAN = """msgid ""
msgstr ""
"Language: es\\n"
"Content-Type: text/plain; charset=utf-8\\n"

msgctxt "language"
msgid "Português"
msgstr "Español"

msgid "Opções"
msgstr "Opciones"
"""


@pytest.fixture
def spanish(tmp_path, monkeypatch):
    monkeypatch.setattr(languages, "folder", lambda: tmp_path)
    return tmp_path / "es.po"


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + CLEAN.replace("\n", " \r\n"),
        CLEAN.replace("\n", "\r"),
        normalize("NFD", CLEAN),
        CLEAN.replace("utf-8", "CHARSET"),
        CLEAN.replace('"Opciones"', '""\n"Opci"\n"ones"'),
    ],
    ids=["windows", "old mac", "accents apart", "a template's header", "wrapped"],
)
def test_a_file_as_editors_save_it_reads_like_a_clean_one(spanish, saved):
    spanish.write_bytes(saved.encode())
    languages.use("es")
    assert languages.lookup("Opções") == "Opciones"
    assert languages.lookup("Português", "language") == "Español"


@pytest.mark.parametrize("text", ["Opciones", '"Opciones', "“Opciones”", '"Opciones" # mine'])
def test_a_text_that_is_not_in_quotes_is_refused_by_its_line(spanish, text):
    spanish.write_text(CLEAN.replace('"Opciones"', text), "utf-8")
    with pytest.raises(PoError, match=r"es\.po: line 11: .* straight quotes"):
        compiled(spanish)


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_another_encoding_is_named_and_stops_no_other_language(spanish, encoding, capsys):
    spanish.write_text(CLEAN, encoding)
    assert languages.name_of("es") == "es"
    assert main(["shot", "hub", "--language", "es", "-o", str(spanish.with_suffix(".png"))]) == 1
    assert capsys.readouterr().err == f"clareira: {spanish} is not in UTF-8; save it as UTF-8\n"
