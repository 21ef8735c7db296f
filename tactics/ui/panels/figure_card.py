"""A figure's card."""

from collections.abc import Callable, Iterable

from pygame import FRect

from tactics import ids
from tactics.grid.rasterise import Point
from tactics.model.condition import GRANTED, Condition
from tactics.model.figure import Figure
from tactics.model.ruleset import UNARMED
from tactics.model.state import State
from tactics.picture.side_order import side_number
from tactics.picture.sprites import tokens
from tactics.rules.board.contact import engaged_with
from tactics.rules.checks import chance_to_pass
from tactics.rules.combat.duels import fights_duels, roles
from tactics.rules.morale import can_break, nerve_of
from tactics.rules.movement.allowance import movement_rating, rating_parts
from tactics.rules.powers import spells_of, trait_ids
from tactics.story.language.arms import weapon_name
from tactics.story.language.grammar import capital, counted, side_label, signed
from tactics.story.objective_text import enemy_objective_texts, objective_texts
from tactics.story.sides_text import orders_text, stance_text
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.rects import cut_left, cut_top
from tactics.ui.toolkit.widgets import panel, progress_bar

HEADER_HEIGHT = 62
_WIDTH, _LABEL = 300, 74


def draw_portrait(ui: Canvas, centre: Point, size: float, state: State, figure: Figure) -> None:
    look = tokens.Token.of(figure, side_number(state, figure.side)).showing(ui.gore)
    ui.blit(tokens.portrait(look, ui.pixels(size)), centre)


def draw_card_header(ui: Canvas, rect: FRect, state: State, figure: Figure) -> None:
    """Portrait, name, CS, EP and WP."""
    theme, rect = ui.theme, rect.copy()
    draw_portrait(ui, cut_left(rect, HEADER_HEIGHT, 10).center, HEADER_HEIGHT, state, figure)
    ui.text(figure.name, cut_top(rect, 24).midleft, 18, face="bold", room=rect.width)
    numbers = f"CS {figure.cs}   EP {figure.ep}/{figure.max_ep}" + f"   WP {figure.wp}/{figure.max_wp}" * bool(
        figure.max_wp
    )
    ui.text(numbers, cut_top(rect, 24, 3).midleft, 15, theme.dim, "bold", room=rect.width)
    share = figure.ep / max(1, figure.max_ep)
    progress_bar(ui, cut_top(rect, 7), share, theme.health(share))


def armour_words(state: State, figure: Figure) -> str:
    table = state.ruleset.armour
    worn = [f"{table[piece.id].name} {piece.rating}/{table[piece.id].rating}" for piece in figure.armour]
    return ", ".join(worn + ["shield"] * figure.shield)


def describe_item(state: State, item: str, holder: Figure | None = None) -> str:
    name = capital(weapon_name(holder, state.ruleset, item) if holder else state.ruleset.name_of(item))
    weapon = state.ruleset.weapons.get(item)
    if weapon is None:
        return name
    return f"{name}, {weapon.damage} damage" + f"; {'/'.join(map(str, weapon.ranges))} ft" * bool(weapon.missile)


def _condition_words(state: State, condition: Condition) -> str:
    """Empty if all that it changes is movement, since the Moves row names it."""
    if condition.id == GRANTED:
        return f"{condition.value:+} {condition.used_up_by}: {condition.name}"
    numbers = {"attack": condition.attack, "defence": condition.defence}
    effects = [f"{signed(value)} {name}" for name, value in numbers.items() if value]
    effects += ["cannot act"] * condition.no_act
    if condition.movement and not effects:
        return ""
    text = condition.name[:1].lower() + condition.name[1:]
    if condition.target is not None:
        target = state.figures.get(condition.target)
        text += f" at {target.name if target else 'someone'}"
    return f"{text} ({', '.join(effects)})" if effects else text


def _status(state: State, figure: Figure) -> str:
    aimed = [each for each in figure.conditions if each.target is not None]
    others = [each for each in figure.conditions if each.target is None and each.id != GRANTED]
    notes = [f"faces {ids.words(figure.facing)}"]
    if enemies := engaged_with(state, figure):
        notes.append("engaged with " + ", ".join(enemy.name for enemy in enemies))
    notes += [_condition_words(state, each) for each in aimed]
    for lead, other in (roles(state, duel) for duel in state.duels):
        if figure.id in (lead, other):
            notes.append("in a duel, in the player role" if figure.id == lead else "in a duel, in the enemy role")
    notes += [_condition_words(state, each) for each in others]
    flags = {
        "a captive": figure.captive,
        "hidden": figure.hidden,
        "ran": figure.effort.ran,
        "has acted": figure.effort.acted,
    }
    notes += [flag for flag, holds in flags.items() if holds]
    notes += [_condition_words(state, each) for each in figure.grants]
    return "; ".join(filter(None, notes))


def _traits_words(state: State, traits: Iterable[str], figure: Figure) -> str:
    found = []
    for trait in map(state.ruleset.traits.__getitem__, traits):
        weapon = f" ({state.ruleset.name_of(figure.weaponskill)})" if trait.one_weapon and figure.weaponskill else ""
        found.append(trait.name + weapon + f": {trait.note[:1].lower()}{trait.note[1:]}" * bool(trait.note))
    return ". ".join(found)


def _nerve_words(nerve: int) -> str:
    chance = chance_to_pass(nerve + 1)
    return f"{nerve}: breaks {chance:.0%} of the time, when it must roll" if chance else f"{nerve}: never breaks"


def facts(state: State, figure: Figure) -> list[tuple[str, str]]:
    ruleset, parts = state.ruleset, rating_parts(state, figure)
    bonuses = "".join(f", {name} {signed(squares)}" for name, squares in parts[1:])
    stance = stance_text(state, figure.side)
    rows = {
        "Side": "; ".join(filter(None, (side_label(figure.side), stance, "fights duels" * fights_duels(figure)))),
        "Weapon": describe_item(state, figure.holding or UNARMED, figure),
        "Armour": armour_words(state, figure),
        "Carries": ", ".join(map(ruleset.name_of, figure.carries)),
        "Spells": ", ".join(ruleset.spells[spell].name for spell in spells_of(state, figure)),
        "Traits": _traits_words(state, [trait for trait in figure.traits if ruleset.traits[trait].note], figure),
        "Powers": _traits_words(state, trait_ids(state, figure)[len(figure.traits) :], figure),
        "Nerve": _nerve_words(nerve_of(state, figure)) if can_break(state, figure) else "",
        "Moves": f"{counted(movement_rating(state, figure), 'square')}: {parts[0][0]}{bonuses}",
        "Orders": orders_text(state, figure.orders) if figure.orders else "",
        "Now": _status(state, figure),
    }
    return [(name, capital(text)) for name, text in rows.items() if text]


def draw_facts(ui: Canvas, box: FRect, rows: list[tuple[str, str]]) -> None:
    """Cuts what it uses from the top of the box."""
    for name, text in rows:
        row = cut_top(box, ui.height_of(text, box.width - _LABEL, 14), 3)
        ui.paragraph(name, cut_left(row, _LABEL), 14, ui.theme.faint)
        ui.paragraph(text, row, 14)


def draw_goals(ui: Canvas, box: FRect, state: State, side: str | None) -> None:
    """A side's goals, or with no side everyone's. Cuts what it uses from the top of the box."""
    theirs = enemy_objective_texts(state, side) if side else []
    for goal in (objective_texts(state, side) + theirs)[:4]:
        whose = "" if goal.side == side else f"{capital(side_label(goal.side))}: "
        text = whose + goal.text + f" ({goal.progress})" * bool(goal.progress)
        colour = ui.theme.bad if goal in theirs else ui.theme.gold
        row = cut_top(box, ui.height_of(text, box.width - 24, 14), 4)
        ui.icon("flag_variant", (cut_left(row, 24).left + 8, row.top + 9), 17, colour)
        ui.paragraph(text, row, 14, colour)
    cut_top(box, 6)


def draw_card(
    ui: Canvas, place: Callable[[tuple[float, float]], FRect], state: State, figure: Figure, hint: str = ""
) -> None:
    """`place` gives the rectangle for a card of some size."""
    rows, room = facts(state, figure), _WIDTH - 24
    height = HEADER_HEIGHT + 28 + sum(ui.height_of(text, room - _LABEL, 14) + 3 for _, text in rows)
    rect = place((_WIDTH, height + (ui.height_of(hint, room, 14, "bold") + 6 if hint else 0)))
    body = panel(ui, rect)
    ui.box(rect, ui.theme.line, 10, width=1)
    draw_card_header(ui, cut_top(body, HEADER_HEIGHT, 8), state, figure)
    draw_facts(ui, body, rows)
    ui.paragraph(hint, body.move(0, 5), 14, ui.theme.gold, "bold")
