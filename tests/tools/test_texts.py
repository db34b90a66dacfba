"""`make lint` runs the check on the project. These show that it can fail."""

import pytest
from babel.messages.pofile import read_po

from tools.texts import catalogues, checks, command
from tools.texts.extraction import PAGE, Extracted, Text, extract

COST = Text("Custa {cost}.", None, None, "game/jokenghost/shop.py", 1)
CARDS = Text("{n} carta", None, "{n} cartas", "game/cartas/deck.py", 1)


def extracted(root, name, code):
    (root / name).parent.mkdir(parents=True, exist_ok=True)
    (root / name).write_text(code, encoding="utf-8")
    texts, problems = extract(root)
    return [text[:3] for text in texts if text.path == name], problems


def problems_of(text, translation):
    catalogue = catalogues.new_catalogue("en")
    catalogues.update(catalogue, [text])
    catalogue.get(text.source).string = translation
    return list(checks.catalogue_problems(catalogue, [text]))


def test_texts_are_found_in_python_scripts_and_content(tmp_path):
    code = 'import game.engine.text\nA = msg_in("verb", "Compra")\nf = lambda: tr(B["key"])'
    assert extracted(tmp_path, "game/a.py", code) == ([("Compra", "verb", None)], [])
    assert extracted(tmp_path, f"{PAGE}/a.js", 'tr("Oi {a}", {a})')[0] == [("Oi {a}", None, None)]
    content = '[{"cardId": "golpe", "presentation": {"name": "Golpe"}}]'
    assert extracted(tmp_path, "assets/cartas/a.json", content)[0] == [("Golpe", "cartas", None)]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('A = tr("Oi")', "runs on import"),
        ('def f(a=tr("Oi")): ...', "runs on import"),
        ('def f(a): tr(f"Oi {a}")', "whole literal"),
        ('def f(a): tr("Oi " + a)', "whole literal"),
        ('def f(a): tr("Oi" if a else "Tchau")', "whole literal"),
        ('def f(a): tr("Oi {name}", nome=a)', "no value for {name}"),
        ('A = msg("Oi {}")', "need names"),
        ('def f(a): return f"Você tem {a}"', "needs tr() or msg()"),
    ],
)
def test_a_text_that_could_not_be_translated_is_refused(tmp_path, line, cause):
    _, (problem,) = extracted(tmp_path, "game/a.py", f"import game.engine.text\n{line}")
    assert problem.startswith("game/a.py:2: ") and cause in problem


@pytest.mark.parametrize(
    ("text", "translation", "cause"),
    [
        (COST, "", "is not translated"),
        (CARDS, ("a card", ""), "is not translated"),
        (COST, "Costs {price}.", "placeholders"),
        (COST, "Costs {cost.real}.", "placeholders"),
        (COST, "Costs {cost.", "placeholders"),
        (COST, "Costs {cost} ж.", "the pixel font (tools/art/glyphs.txt) has no 'ж'"),
        (CARDS, ("a card", "{n} 枚"), "Source Sans Pro has no '枚'"),
    ],
)
def test_a_bad_translation_fails(text, translation, cause):
    (problem,) = problems_of(text, translation)
    assert cause in problem


def test_a_good_translation_passes():
    assert problems_of(COST, "Costs {cost}.") == problems_of(CARDS, ("a card", "{n} cards")) == []


def test_updating_drops_the_unused_and_keeps_the_translated(tmp_path):
    catalogue = catalogues.new_catalogue("en")
    catalogue.add(COST.source, "Costs {cost}.")
    catalogue.add("Velho", "Old")
    assert list(checks.catalogue_problems(catalogue, [COST])) == ["'Velho' is not used"]
    catalogues.update(catalogue, [COST, CARDS])
    catalogues.write(catalogue, tmp_path / "en.po")
    with (tmp_path / "en.po").open("rb") as file:
        assert [entry.string for entry in read_po(file) if entry.id] == ["Costs {cost}.", ("", "")]


def test_a_text_from_data_names_its_game_so_that_the_page_downloads_it(tmp_path):
    (tmp_path / "assets/music").mkdir(parents=True)
    (tmp_path / "assets/music/a.scrim").write_text("title  Valsa\n")
    texts = [text for text in extract(tmp_path).texts if not text.path.endswith(".py")]
    assert {"Valsa", "Fim."} <= {text.source for text in texts}
    assert {text.context for text in texts} == {"jokenghost"}


def test_a_new_language_starts_with_one_line_and_its_blanks_hide_no_mistake(
    tmp_path, monkeypatch, capsys
):
    texts = [COST, *(COST._replace(source=f"Texto {n}") for n in range(100))]
    monkeypatch.setattr(command, "folder", lambda: tmp_path)
    monkeypatch.setattr(command, "extract", lambda: Extracted(texts, []))
    assert command.update_catalogues("es") == 0
    file = tmp_path / "es.po"
    assert capsys.readouterr().out == f"Wrote {file}, with 101 texts to translate.\n"
    file.write_text(file.read_text("utf-8").replace('}."\nmsgstr ""', '}."\nmsgstr "Cuesta."'))
    assert command.update_catalogues() == 1
    *shown, more, mistake = capsys.readouterr().out.splitlines()
    assert (len(shown), more) == (40, "es.po: and 60 more to translate")
    assert mistake.endswith("differ in their placeholders")
