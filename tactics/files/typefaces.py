"""Which font file draws which words: our own where it has their letters, else DejaVu, else one of the system's."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.util import find_spec
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from pygame.freetype import Font

FontStyle = Literal["regular", "bold", "italic", "title"]

_OURS = {
    "regular": ("fontpkg_atkinson_hyperlegible", "AtkinsonHyperlegible-Regular.ttf"),
    "bold": ("fontpkg_atkinson_hyperlegible", "AtkinsonHyperlegible-Bold.ttf"),
    "italic": ("fontpkg_atkinson_hyperlegible", "AtkinsonHyperlegible-Italic.ttf"),
    "title": ("fontpkg_cinzel", "Cinzel[wght].ttf"),
}
# They come with matplotlib, and have Greek, Cyrillic and Vietnamese.
_DEJAVU = {"regular": "Sans", "bold": "Sans-Bold", "italic": "Sans-Oblique", "title": "Serif-Bold"}
# Windows's, macOS's and Linux's, as pygame names them.
_SYSTEM_FONTS = (
    *("microsoftyahei", "yugothic", "msgothic", "malgungothic", "nirmalaui", "leelawadeeui", "segoeuisymbol"),
    *("arialunicodems", "hiraginosansgb", "applesdgothicneo", "thonburi", "kohinoordevanagari"),
    *("wenquanyimicrohei", "droidsansfallback", "notosanscjkjp", "notosansthai", "notosansdevanagari", "unifont"),
)


def _package_folder(name: str) -> Path:
    """Found without importing the package, which for matplotlib is slow."""
    spec = find_spec(name)
    assert spec and spec.origin
    return Path(spec.origin).parent


@cache
def own_font(style: FontStyle) -> Path:
    package, name = _OURS[style]
    return _package_folder(package) / "files" / name


@cache
def dejavu(style: FontStyle) -> Path:
    return _package_folder("matplotlib") / "mpl-data" / "fonts" / "ttf" / f"DejaVu{_DEJAVU[style]}.ttf"


@cache
def _system_fonts() -> tuple[Path, ...]:
    from pygame.sysfont import match_font

    return tuple(Path(found) for name in _SYSTEM_FONTS if (found := match_font(name)))  # type: ignore[no-untyped-call]


@cache
def _opened(font: Path) -> "Font | None":
    import pygame.freetype

    pygame.freetype.init()
    try:
        return pygame.freetype.Font(font, 16, ucs4=True)
    except (OSError, pygame.error):
        return None


@lru_cache(maxsize=8192)
def _has(font: Path, letter: str) -> bool:
    opened = _opened(font)
    return opened is not None and opened.get_metrics(letter)[0] is not None


def _fonts(style: FontStyle, system: bool) -> Iterator[Path]:
    yield from (own_font(style), dejavu(style), dejavu("regular"))
    yield from _system_fonts() if system else ()


def _font_for(letters: str, style: FontStyle, system: bool = True) -> Path | None:
    return next((font for font in _fonts(style, system) if all(_has(font, letter) for letter in letters)), None)


def font_runs(text: str, style: FontStyle) -> list[tuple[str, Path]]:
    """The text in pieces, each with its font. A word is in one font if any has all of it."""
    if text.isascii():
        return [(text, own_font(style))]
    pieces: list[tuple[str, Path]] = []
    for word in re.findall(r"[\w\u0300-\u036f]+|.", unicodedata.normalize("NFC", text), re.DOTALL):
        if font := _font_for(word, style):
            pieces.append((word, font))
        else:
            pieces += [(letter, _font_for(letter, style) or own_font(style)) for letter in word]
    return [("".join(word for word, _ in run), font) for font, run in groupby(pieces, lambda piece: piece[1])]


def letters_warning(text: str) -> str | None:
    """What to tell an author whose text will not look right on every computer."""
    letters = [each for each in dict.fromkeys(unicodedata.normalize("NFC", text)) if each > "~" and each.isprintable()]
    if backward := [each for each in letters if unicodedata.bidirectional(each) in ("R", "AL")]:
        return f"'{''.join(backward[:8])}' cannot be drawn in order, as text runs only from left to right"
    lacking = [each for each in letters if not _font_for(each, "regular", system=False)]
    if missing := [each for each in lacking if not _font_for(each, "regular")]:
        return f"'{''.join(missing[:8])}' cannot be drawn, as neither the game's fonts nor this computer's have it"
    if lacking:
        return f"'{''.join(lacking[:8])}' is drawn in one of this computer's fonts, and cannot be drawn on one without"
    return None
