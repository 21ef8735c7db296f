"""Portraits of those whose looks matter to the story, put together from the game's own parts."""

from tactics.picture.sprites.likeness import BustPart

_FAIR, _PALE, _SANDY, _WHITE = "#f0d0b0", "#e6dcd0", "#cdae72", "#e4e0d8"


def _bust(skin: str, dress: list[BustPart], face: str, *on_top: BustPart) -> list[BustPart]:
    return [BustPart("neck", skin), *dress, BustPart(face, skin), *on_top]


PEOPLE = {
    "marrit": _bust(_FAIR, [BustPart("tunic", "#8a7686")], "woman_old", BustPart("bun", _WHITE)),
    "nib": _bust(
        "#f4dcc6", [BustPart("tunic", "#80705a"), BustPart("cloak", "#b5452f")], "woman_2", BustPart("braid", "#b86a3c")
    ),
    "rusk": _bust(
        "#e0b994",
        [BustPart("tunic", "#5f74a0")],
        "man_old",
        BustPart("moustache", "#b5b0a8"),
        BustPart("cropped", "#b5b0a8"),
    ),
    # The Warden wears Col's face as it was a year ago.
    "warden": _bust(_FAIR, [BustPart("tunic", "#8a7250"), BustPart("furs")], "man_1", BustPart("shaggy", _SANDY)),
    "col": _bust(_PALE, [BustPart("tunic", "#74766e")], "man_1", BustPart("beard", _WHITE), BustPart("shaggy", _SANDY)),
}
