"""Portraits of those whose looks matter to the story, put together from the game's own parts."""

from tactics.picture.sprites.likeness import Layer

_FAIR, _PALE, _SANDY, _WHITE = "#f0d0b0", "#e6dcd0", "#cdae72", "#e4e0d8"


def _bust(skin: str, dress: list[Layer], face: str, *on_top: Layer) -> list[Layer]:
    return [Layer("neck", skin), *dress, Layer(face, skin), *on_top]


PEOPLE = {
    "marrit": _bust(_FAIR, [Layer("tunic", "#8a7686")], "woman_old", Layer("bun", _WHITE)),
    "nib": _bust(
        "#f4dcc6", [Layer("tunic", "#80705a"), Layer("cloak", "#b5452f")], "woman_2", Layer("braid", "#b86a3c")
    ),
    "rusk": _bust(
        "#e0b994", [Layer("tunic", "#5f74a0")], "man_old", Layer("moustache", "#b5b0a8"), Layer("cropped", "#b5b0a8")
    ),
    # The Warden wears Col's face as it was a year ago.
    "warden": _bust(_FAIR, [Layer("tunic", "#8a7250"), Layer("furs")], "man_1", Layer("shaggy", _SANDY)),
    "col": _bust(_PALE, [Layer("tunic", "#74766e")], "man_1", Layer("beard", _WHITE), Layer("shaggy", _SANDY)),
}
