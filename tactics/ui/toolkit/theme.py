"""The colour themes."""

from dataclasses import dataclass

from tactics.picture.health_band import health_band

Colour = tuple[int, int, int] | tuple[int, int, int, int]


@dataclass(frozen=True, slots=True)
class Theme:
    back: Colour = (20, 21, 26)
    panel: Colour = (34, 36, 45)
    raised: Colour = (48, 51, 63)
    hover: Colour = (66, 70, 86)
    line: Colour = (62, 65, 78)
    text: Colour = (241, 235, 221)
    dim: Colour = (172, 171, 172)
    faint: Colour = (122, 123, 132)
    gold: Colour = (240, 198, 104)
    bright_gold: Colour = (255, 220, 140)
    ink: Colour = (26, 22, 16)  # text on gold
    good: Colour = (138, 208, 140)
    bad: Colour = (242, 122, 102)
    steel: Colour = (146, 182, 216)

    def health(self, share: float) -> Colour:
        """The colour of a bar with this share of its EP left."""
        return (self.good, self.gold, self.bad)[health_band(share)]


DARK = Theme()
# A projector's black is only the colour of the wall, so a lit room needs dark type on white.
HIGH_CONTRAST = Theme(
    back=(255, 255, 255),
    panel=(238, 238, 238),
    raised=(220, 220, 220),
    hover=(200, 200, 200),
    line=(0, 0, 0),
    text=(0, 0, 0),
    dim=(20, 20, 20),
    faint=(80, 80, 80),
    gold=(0, 48, 150),
    bright_gold=(0, 70, 200),
    ink=(255, 255, 255),
    good=(0, 96, 20),
    bad=(176, 0, 0),
    steel=(0, 84, 120),
)


def faded(colour: Colour, alpha: float) -> Colour:
    return (colour[0], colour[1], colour[2], max(0, min(255, round(255 * alpha))))


def mixed(a: Colour, b: Colour, share: float) -> Colour:
    red, green, blue = (round(a[i] + (b[i] - a[i]) * share) for i in range(3))
    return red, green, blue
