"""The rules on one page, with the numbers of the ruleset in play."""

from collections.abc import Iterator

from tactics.model.locations import LOCATIONS, LocationMask, within
from tactics.model.ruleset import Ruleset
from tactics.model.scenario import Duels, Options
from tactics.picture.pdf.pdf_canvas import FAINT, MARGIN, RED, PdfCanvas
from tactics.rules.board.contact import FEET_A_SQUARE
from tactics.story.language.grammar import capital, signed

_SIZE, _GUTTER = 9.5, 18
_LEADING = _SIZE * 1.3


def add_rules_crib(pdf: PdfCanvas, ruleset: Ruleset, options: Options, page: tuple[float, float]) -> None:
    pdf.begin(page)
    room = pdf.width - 2 * MARGIN
    pdf.text(MARGIN, MARGIN + 14, "The rules on one page", 18, bold=True)
    credit = "phantomdoodler's house rules for Lone Wolf; † marks a ruling of ours"
    pdf.text(MARGIN + room, MARGIN + 14, credit, 8, colour=FAINT, align="right")
    for location in LOCATIONS:
        x = MARGIN + location * room / 10
        pdf.box(x, MARGIN + 26, room / 10, 36, fill="#f1ede4", outline="#c8c2b8")
        pdf.text(x + room / 20, MARGIN + 44, str(location.value), 16, bold=True, align="centre")
        pdf.text(x + room / 20, MARGIN + 56, location.words, _SIZE, align="centre")
    wide, y = room * 0.56, MARGIN + 82.0
    for title, paragraphs in _rules(ruleset, options):
        pdf.text(MARGIN, y, title, 11, bold=True, colour=RED)
        y += 13
        for text in paragraphs:
            y = pdf.paragraph(MARGIN, y, text, _SIZE, wide, most_lines=6) + 1.5
        y += 6
    left, y = MARGIN + wide + _GUTTER, MARGIN + 82
    for headings, edges, rows in _tables(ruleset):
        y = _table(pdf, left, y, room - wide - _GUTTER, headings, edges, rows) + 10


def _rules(ruleset: Ruleset, options: Options) -> Iterator[tuple[str, list[str]]]:
    numbers, terrain = ruleset.numbers, ruleset.terrain
    short, medium, long, extreme = map(signed, numbers.range_penalties)
    yield (
        "The round",
        [
            "Four quarters: Movement, Missile, Combat, Action. In each, the highest CS goes first†. "
            "Everyone may move, and has one act in one of the other three."
        ],
    )
    yield (
        "A strike",
        [
            "1. The attacker names a location and rolls. The blow lands where the die says, "
            "and the attacker loses 1 CS for each point between the aim and the roll.",
            "2. A missile that lands on a location in cover does nothing.",
            "3. The defender rolls, and loses 1 CS for each point between the two dice.",
            "4. Damage is the weapon's, plus attack CS, less defence CS.",
            "5. Armour on that location takes off its rating, then drops by 1.",
            f"Each ally also engaged with the target adds {numbers.outnumbering} to the attack, "
            f"up to {numbers.outnumbering_most}. A shield adds {numbers.shield}† to the defence, "
            "unless the blow is unseen. At 0 EP a figure falls†.",
        ],
    )
    yield (
        "Moving",
        [
            f"A square is {FEET_A_SQUARE} feet. On top of the step, a table costs {terrain.table} up or down, "
            f"a body {numbers.body}, an obstacle {terrain.obstacle}, a window {terrain.window}, "
            f"a low wall {terrain.low_wall} and opening a door {terrain.door}.",
            f"Drawing a small, medium or large weapon costs {', '.join(map(str, numbers.draw))}; "
            f"picking up, {numbers.pick_up}; mounting or dismounting, {numbers.mount}. "
            f"A horse has Movement {numbers.horse}.",
            f"Running gains {numbers.run} squares and gives up the act. Contact with an enemy engages both, "
            "and ends the steps†. To leave, a figure must evade, which is a run"
            + (", and its enemies may each use their act on a parting blow†." if options.parting_blows else "."),
        ],
    )
    yield (
        "Missiles",
        [
            f"Only while not engaged. Short range is {short} CS, Medium {medium} and Long {long}. "
            f"Up to twice Long is {extreme}, after a whole round of aiming; thrown weapons cannot go so far."
        ],
    )
    yield (
        "Duels",
        [
            "Between a player and a named figure, whoever attacks first has the player role, and the roles change "
            "each round. "
            + (
                "Only the player role attacks†."
                if options.duels is Duels.LEAD_ONLY
                else "The player role attacks first†."
            )
        ],
    )
    yield (
        "Other acts",
        [
            "In the Action Quarter a figure that is not engaged can pick a lock, cast a spell, repair armour "
            f"(+{numbers.repair}†), drink Laumspur (+{numbers.laumspur} EP†), or do anything else that "
            "the game master allows."
        ],
    )
    added = {
        "wounds": f"Wounds: a blow of {numbers.telling} or more to the part aimed at lames a leg, weakens an arm, "
        "or does double to the head and stuns.",
        "morale": "Morale: when a side that has just lost a figure is at half or fewer, each unnamed figure rolls, "
        f"and flees on more than its nerve (usually {numbers.nerve}).",
        "stealth": f"Stealth: an unaware target defends at {signed(numbers.unaware_defence)}. Once alerted, "
        f"it shouts on its next move, and is heard for {numbers.shout_feet} feet.",
        "powers": "Powers: each figure's is on its record. A gun takes a round to load, "
        "and a shield is no help with a bow in hand.",
    }
    if in_force := [text for option, text in added.items() if getattr(options, option)]:
        yield "Optional rules in force †", in_force


def _faces(mask: LocationMask) -> str:
    return " ".join(str(location.value) for location in within(mask))


def _tables(ruleset: Ruleset) -> Iterator[tuple[tuple[str, ...], tuple[float, ...], list[tuple[str, ...]]]]:
    """Each table's headings, where its columns begin as shares of its width, and its rows."""
    terrain = ruleset.terrain
    covers = {"window": terrain.window_cover, "low wall": terrain.low_wall_cover, "table": terrain.table_cover}
    covers |= {"obstacle": terrain.obstacle_cover} | {name: mask for name, mask in ruleset.covers.items() if mask}
    yield ("Cover†", "Hides"), (0, 0.62), [(name.replace("_", " "), _faces(mask)) for name, mask in covers.items()]
    pieces = ruleset.armour.values()
    yield ("Armour", "Rating", "Covers"), (0, 0.42, 0.62), [(p.name, str(p.rating), _faces(p.covers)) for p in pieces]
    yield (
        ("Weapon", "Damage", "Ranges, ft"),
        (0, 0.42, 0.62),
        [(w.name, str(w.damage), "/".join(map(str, w.ranges)) if w.missile else "") for w in ruleset.weapons.values()],
    )


def _table(
    pdf: PdfCanvas,
    left: float,
    y: float,
    room: float,
    headings: tuple[str, ...],
    edges: tuple[float, ...],
    rows: list[tuple[str, ...]],
) -> float:
    """As many rows as fit on the page. Returns the y below them."""
    fitting = max(0, int((pdf.height - MARGIN - y) // _LEADING))
    if len(rows) > fitting:
        rows = [*rows[: max(0, fitting - 1)], (f"and {len(rows) - fitting + 1} more",)][:fitting]
    for number, row in enumerate([headings, *rows] if rows else []):
        if number % 2:
            pdf.box(left - 2, y - _SIZE, room + 2, _LEADING, fill="#f1ede4", outline=None)
        for text, start, end in zip(row, edges, (*edges[1:], 1), strict=False):
            pdf.text(left + start * room, y, capital(text), _SIZE, bold=not number, room=(end - start) * room - 3)
        y += _LEADING
    return y
