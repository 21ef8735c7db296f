"""For an author or a game master: every trigger, what it points at, the patrols' paths and the groups that wait."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from pygame import FRect

from tactics import ids
from tactics.grid.geometry import Place, Square, centre, label
from tactics.model.state import State
from tactics.model.triggers import SETTER, Action, Trigger
from tactics.picture.sprites.trigger_props import middle_square, trigger_sprite
from tactics.rules.sides import figures_called
from tactics.rules.triggers.requirements import is_spent
from tactics.rules.visibility.known_story import is_trap
from tactics.story.language.grammar import capital
from tactics.story.sides_text import orders_text
from tactics.ui.board import marks
from tactics.ui.board.camera import Camera
from tactics.ui.board.figures_and_props import draw_token, token_of
from tactics.ui.board.sprite_drawing import draw_sprite, sprite_of
from tactics.ui.toolkit import primitives
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.rects import cut_top
from tactics.ui.toolkit.widgets import panel, pill

# The colours of these classes in Tiled.
_TRIGGER, _PATH, _SPENT = (255, 140, 60), (96, 208, 255), (160, 160, 164)
_MOST_NOTES, _NOTES_WIDTH = 5, 300
_MOST_LINES = 12  # from one trigger


def draw_unsprung(ui: Canvas, camera: Camera, state: State) -> None:
    """Faintly, each `enter` trigger that can still fire."""
    visible = camera.visible_squares(1)
    for trigger in state.story.triggers:
        if trigger.when.kind == "enter" and trigger.squares and not is_spent(state, trigger):
            marks.outline(ui, camera, trigger.squares, (*_TRIGGER, 170), dashed=True)
            if is_trap(trigger) and visible.collidepoint(square := middle_square(trigger.squares)):
                draw_sprite(ui, camera, sprite_of(trigger_sprite, "trap"), centre(square), 0.5)


def draw_trigger_overlay(ui: Canvas, camera: Camera, state: State) -> None:
    visible, story = camera.visible_squares(1), state.story
    for figure in state.figures.values():
        if figure.waiting and visible.collidepoint(figure.square):
            draw_token(ui, camera, token_of(state, figure), centre(figure.square), 0.55)
    for path in story.paths:
        for a, b in pairwise(map(camera.centre_of, path.squares)):
            primitives.line(ui.surface, a, b, _PATH, marks.line_width(camera, 0.05) + 1)
        for square in path.squares:
            primitives.circle(ui.surface, camera.centre_of(square), max(3, camera.scale * 0.1), _PATH)
    names = [(ids.words(path.id), path.squares[0], _PATH) for path in story.paths]
    for trigger in story.triggers:
        colour = _SPENT if is_spent(state, trigger) else _TRIGGER
        if (home := _home(state, trigger)) is None or not visible.collidepoint(home):
            continue
        marks.outline(ui, camera, trigger.squares, colour)
        names.append((trigger.name, home, colour))
        for place, _ in zip(dict.fromkeys(_targets(state, trigger)), range(_MOST_LINES), strict=False):
            end = camera.pixel(centre(place))
            primitives.dashes(ui.surface, camera.centre_of(home), end, colour, marks.line_width(camera, 0.03) + 1)
            primitives.circle(ui.surface, end, max(6, camera.scale * 0.56), colour, 2)
    stacked: dict[Square, int] = {}
    for name, square, colour in names if camera.scale >= 20 * ui.scale else ():
        row = stacked[square] = stacked.get(square, -1) + 1
        x, y = marks.to_units(ui, camera.rect(square).midbottom)
        if camera.viewport.collidepoint(camera.centre_of(square)):
            pill(ui, name, (x, y + 8 + 22 * row), colour, 12, ui.units(camera.viewport))


def _home(state: State, trigger: Trigger) -> Square | None:
    """Its own square, or else that of the figure that it watches."""
    if trigger.squares:
        return middle_square(trigger.squares)
    watched = figures_called(state, trigger.when.name) if trigger.when.kind in ("falls", "hurt", "alerted") else []
    return watched[0].square if watched else None


def _targets(state: State, trigger: Trigger) -> Iterator[Place]:
    """What it acts on, and what those act on that its flags set off."""
    chain = [trigger]
    for each in chain:
        for action in each.actions:
            yield from _places(state, action)
            if action.verb == "set":
                waiting = (t for t in state.story.triggers if (t.when.kind, t.when.name) == ("flag", action.name))
                chain += [t for t in waiting if t not in chain][: _MOST_LINES - len(chain)]


def _places(state: State, action: Action) -> Iterable[Place]:
    match action.verb:
        case "open" | "close" | "lock" | "unlock":
            return [door.places[0] for door in state.story.doors if door.id == action.name]
        case "paint" | "reveal":
            return [middle_square(squares)] if (squares := state.zone(action.name).squares) else []
        case "put" if action.square:
            return [action.square]
    who = action.name if action.verb == "arrive" else action.who
    # Lines to a whole side, or to every speaker, would hide the rest.
    if action.verb == "say" or who in ("", SETTER) or (who in state.sides and action.verb != "arrive"):
        return []
    return [figure.square for figure in figures_called(state, who) if figure.ep > 0]


def draw_trigger_notes(ui: Canvas, board: FRect, state: State, pointed: Square | None) -> None:
    """The triggers on the pointed square, or else those that are on no square."""
    notes = ((pointed and _notes(state, pointed)) or _notes(state, None))[:_MOST_NOTES]
    if notes:
        heights = [ui.height_of(note, _NOTES_WIDTH - 24, 13) + 4 for note in notes]
        left = board.left + 8 if ui.mouse[0] > board.centerx else board.right - _NOTES_WIDTH - 8
        body = panel(ui, FRect(left, board.top + 40, _NOTES_WIDTH, sum(heights) + 16))
        for note, height in zip(notes, heights, strict=True):
            ui.paragraph(note, cut_top(body, height), 13, ui.theme.text)


def _notes(state: State, square: Square | None) -> list[str]:
    found = []
    for trigger in state.story.triggers:
        if square in trigger.squares or (not trigger.squares and _home(state, trigger) == square):
            when = trigger.when
            moment = ids.words(f"{when.kind} {when.name or when.round or ''}".strip())
            tests = "".join(f", if {'not ' * t.negated}{t.kind} {ids.words(t.name)}" for t in trigger.tests)
            actions = "; ".join(_action_words(state, action) for action in trigger.actions[:_MOST_LINES])
            found.append(
                f"{capital(trigger.name)}{' (spent)' * is_spent(state, trigger)}. On {moment}{tests}: {actions}"
            )
    return found


def _action_words(state: State, action: Action) -> str:
    details = (
        ids.words(action.who),
        ids.words(action.name),
        str(action.number or ""),
        label(action.square) if action.square else "",
        orders_text(state, action.orders) if action.orders else "",
        ids.words(action.feature.terrain) if action.feature else "",
    )
    return " ".join(filter(None, (action.verb, *details))) + " …" * (action.verb == "say")
