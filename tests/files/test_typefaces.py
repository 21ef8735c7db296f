import io
from dataclasses import replace

import pytest

from tactics.files import typefaces
from tactics.files.maps import load_map
from tactics.files.maps.check import all_problems
from tactics.files.typefaces import dejavu, font_runs, letters_warning, own_font
from tactics.picture.pdf.pdf_canvas import PdfCanvas

NAMES = ["Αχιλλέας", "Добрыня", "Nguyễn"]


@pytest.fixture(autouse=True)
def no_system_fonts(monkeypatch):
    monkeypatch.setattr(typefaces, "_system_fonts", tuple)


@pytest.mark.parametrize("style", ["regular", "bold", "italic", "title"])
@pytest.mark.parametrize("name", NAMES)
def test_a_whole_word_falls_back_and_the_rest_does_not(name, style):
    assert font_runs(f"Sir {name}", style) == [("Sir ", own_font(style)), (name, dejavu(style))]
    assert letters_warning(name) is None


def test_the_pdf_carries_the_font_that_a_name_needs():
    file = io.BytesIO()
    pdf = PdfCanvas(file, "Names")
    pdf.begin((600, 800))
    pdf.paragraph(10, 10, " ".join(NAMES), 12, 100, 3)
    pdf.finish()
    assert b"DejaVuSans" in file.getvalue()


@pytest.mark.parametrize(("title", "cause"), [("孤狼", "'孤狼' cannot be drawn"), ("זאב", "left to right")])
def test_check_warns_of_letters_that_cannot_be_drawn(title, cause):
    loaded = load_map("champion")
    (problem,) = all_problems(replace(loaded, scenario=replace(loaded.scenario, title=title)))
    assert "in the title" in problem.message
    assert cause in problem.message
