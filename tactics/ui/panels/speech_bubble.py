"""Speech on the board: a bubble by the speaker, or a banner for narration and for a speaker who is out of view."""

from dataclasses import dataclass
from typing import Literal

from pygame import FRect, Vector2

from tactics.grid.geometry import Square
from tactics.model.figure import Figure
from tactics.model.state import State
from tactics.rules.triggers.requirements import is_spent
from tactics.ui.board import marks
from tactics.ui.board.camera import Camera
from tactics.ui.board.labels import Labels
from tactics.ui.panels.figure_card import draw_portrait
from tactics.ui.toolkit import primitives
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.fonts import FontStyle
from tactics.ui.toolkit.rects import cut_left, cut_right, cut_top, inset

SpeechKind = Literal["speech", "voice", "narration", "task"]
_PAPER, _INK, _NAME, _NIGHT = (247, 238, 214), (34, 28, 20), (132, 58, 24), (24, 22, 28)
_ICONS: dict[SpeechKind, str] = {"voice": "account_voice", "narration": "feather", "task": "flag_variant"}


@dataclass(frozen=True, slots=True, eq=False)
class Speech:
    kind: SpeechKind
    text: str
    state: State  # as the side knew it then, so that the bubble holds still while figures move
    speaker: Figure | None = None


def draw_speech(ui: Canvas, camera: Camera, within: FRect, now: State, speech: Speech, more: bool) -> FRect:
    """`more` says that another line follows. Returns the box."""
    size, speaker, is_quoted = max(17, ui.min_text_size), speech.speaker, speech.kind in ("speech", "voice")
    name = speaker.name if speaker else "A voice" * is_quoted
    face: FontStyle = "regular" if is_quoted else "italic"
    picture, margin, small = size * (3.5 if speaker else 1.8), size * 0.6, max(14, ui.min_text_size)
    beside = picture + 3 * margin + size
    wanted = max(ui.measure(speech.text, size, face), ui.measure(name, small, "bold")) + 4
    room = min(wanted, size * (19 if speaker and len(speech.text) < 120 else 30), within.width - 16 - beside)
    height = max(picture, ui.height_of(speech.text, room, size, face) + small * 1.4 * bool(name)) + 2 * margin
    box = _banner(ui, camera, within, speech.state, FRect(0, 0, room + beside, height))
    back, ink = (_PAPER, _INK) if is_quoted else (_NIGHT, marks.WHITE)
    speaker = speaker and now.figures.get(speaker.id, speaker)
    mouth = None
    if speaker and not speaker.arrives and camera.viewport.collidepoint(camera.centre_of(speaker.square)):
        labels = Labels(ui, camera, speech.state, within)
        box = labels.place(box.inflate(16, 16).size, speaker.square, _unused_levers(speech.state)).inflate(-16, -16)
        mouth = Vector2(marks.to_units(ui, camera.centre_of(speaker.square)))
    ui.box(box.move(0, 3).inflate(6, 6), (0, 0, 0, 110), 14)
    if mouth:
        _draw_tail(ui, box, mouth, camera.scale / ui.scale * 0.42)
    ui.box(box, back, 12)
    if not is_quoted:
        ui.box(box, marks.GOLD, 12, width=1.5)
    body, accent = inset(box, margin), _NAME if is_quoted else marks.GOLD
    middle = cut_left(body, picture, margin).center
    if speaker:
        draw_portrait(ui, middle, picture, now, speaker)
    else:
        ui.icon(_ICONS[speech.kind], middle, picture * 0.9, accent)
    corner = cut_right(body, size)
    if more:
        ui.icon("chevron_double_right", (corner.centerx, corner.bottom - size * 0.4), size, accent)
    if name:
        ui.text(name, cut_top(body, small * 1.4).midleft, small, accent, "bold", room=room)
    body.top += (body.height - ui.height_of(speech.text, room, size, face)) / 2 * (not name)
    ui.paragraph(speech.text, FRect(body.topleft, (room, 0)), size, ink, face)
    return box


def _unused_levers(state: State) -> list[Square]:
    """Speech often points one out, so it must not hide it."""
    levers = (each for each in state.story.triggers if each.when.kind == "use" and not is_spent(state, each))
    return [square for lever in levers for square in lever.squares]


def _banner(ui: Canvas, camera: Camera, within: FRect, state: State, box: FRect) -> FRect:
    """At the top of the board or at its foot, whichever hides fewer figures."""
    figures = [ui.units(camera.rect(square)) for square in state.occupants]
    top, foot = (within.centerx, within.top + 48), (within.centerx, within.bottom - 40)
    return min(box.move_to(midtop=top), box.move_to(midbottom=foot), key=lambda at: len(at.collidelistall(figures)))


def _draw_tail(ui: Canvas, box: FRect, speaker: Vector2, radius: float) -> None:
    root = Vector2(FRect(speaker, (0, 0)).clamp(inset(box, 18)).topleft)
    if (way := speaker - root).length() > radius:
        across = way.normalize().rotate(90) * 13
        corners = root + across, root - across, speaker.move_towards(root, radius)
        primitives.polygon(ui.surface, [ui.point((each.x, each.y)) for each in corners], _PAPER)
