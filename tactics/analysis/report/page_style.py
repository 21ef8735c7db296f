"""The report's colours and fonts, and data URIs for embedding files in it."""

import base64

from tactics.files.typefaces import own_font
from tactics.model.scenario import Scenario
from tactics.model.state import DRAW
from tactics.picture.side_order import side_number
from tactics.picture.sprites.tokens import side_colour

PALETTE = {"page": "#16161b", "card": "#25252e", "rule": "#3c3c49", "text": "#f3ecda", "dim": "#aaa79f"}
ACCENT_COLOUR = "#f0c868"
TEXT_FONT, TITLE_FONT = own_font("regular"), own_font("title")


def colour_of(scenario: Scenario, result: str) -> str:
    """A side has the colour of its tokens."""
    return "#85859a" if result == DRAW else "#" + bytes(side_colour(side_number(scenario, result))).hex()


def data_uri(content: bytes, kind: str) -> str:
    return f"data:{kind};base64,{base64.b64encode(content).decode()}"
