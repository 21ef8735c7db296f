"""The manual's links lead somewhere, and all its pages and pictures are used."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", *sorted(DOCS.glob("*.md"))]


def links(page):
    """Each local link's file, and its anchor or ""."""
    for target in re.findall(r"\]\((?!https?:)([^)\s]+)\)", page.read_text(encoding="utf-8")):
        name, _, anchor = target.partition("#")
        yield (page.parent / name if name else page).resolve(), anchor


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.+)$", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_every_link_leads_to_a_file_and_a_heading(page):
    broken = [
        (path.name, anchor)
        for path, anchor in links(page)
        if not path.exists() or (anchor and anchor not in anchors(path))
    ]
    assert broken == []


def test_the_index_lists_every_page():
    index = DOCS / "README.md"
    assert {page.resolve() for page in DOCS.glob("*.md") if page != index} <= {path for path, _ in links(index)}


def test_every_picture_is_on_a_page():
    pictures = {path.resolve() for path in (DOCS / "images").rglob("[!.]*.*")}
    assert pictures <= {path for page in PAGES for path, _ in links(page)}
