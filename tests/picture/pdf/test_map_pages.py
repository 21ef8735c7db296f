import shutil
import subprocess

import pytest

from tactics.files.maps import load_map
from tactics.picture.pdf.handouts import write_pdf
from tactics.picture.pdf.map_pages import paginate
from tests.files.tiled.tmx import figure, objects, properties, write_map


@pytest.mark.parametrize(("size", "paper", "count"), [((7, 10), "a4", 1), ((10, 7), "letter", 1), ((28, 18), "a4", 8)])
def test_sheets_hold_every_square_once(size, paper, count):
    _, sheets = paginate(*size, paper)
    squares = [(s.left + x, s.top + y) for s in sheets.values() for x in range(s.width) for y in range(s.height)]
    assert (len(sheets), sorted(squares)) == (count, [(x, y) for x in range(size[0]) for y in range(size[1])])


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="poppler is not installed")
def test_the_pdf_is_to_scale_and_keeps_names_as_text(tmp_path):
    name = "<b>Zoë</b> & (co"
    path = write_map(tmp_path, properties(title=name), objects(figure(name, 0, 0, armour="helmet, chainmail")))
    pdf = tmp_path / "m.pdf"
    assert write_pdf(load_map(path), pdf) == 3
    text = subprocess.check_output(["pdftotext", "-layout", pdf, "-"], encoding="utf-8")
    assert text.count(name) == 3
    assert "9 head helmet 2" in " ".join(text.split())
    # Six squares by three, at 150 dots to the inch.
    image = (
        subprocess.check_output(["pdfimages", "-list", "-f", "2", "-l", "2", pdf], encoding="utf-8")
        .splitlines()[2]
        .split()
    )
    assert (image[3:5], image[12:14]) == (["900", "450"], ["150", "150"])
