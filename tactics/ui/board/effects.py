"""What is drawn over the figures as events happen: strikes, flashes and floating text."""

from tactics.grid.geometry import centre
from tactics.model import events as e
from tactics.model.condition import BUILT_IN
from tactics.model.events import StrikeResult
from tactics.model.figure import Figure
from tactics.ui.board import marks
from tactics.ui.board.camera import Camera
from tactics.ui.board.flashes import draw_bolt, draw_pulse, draw_rising_text
from tactics.ui.board.poses import pose_of
from tactics.ui.board.scene import Effect, Scene
from tactics.ui.board.story_effects import StoryEvent, draw_story_effect
from tactics.ui.board.strike_effects import draw_impact, draw_strike
from tactics.ui.toolkit.canvas import Canvas

_MAGIC, _HEALING = (170, 206, 255), (150, 232, 150)


def draw_effects(ui: Canvas, camera: Camera, scene: Scene) -> None:
    if strike := scene.strike:
        draw_strike(ui, camera, scene, strike)
    for effect in scene.effects:
        if isinstance(effect.event, StrikeResult):
            draw_impact(ui, camera, effect.event, effect)
        elif isinstance(effect.event, StoryEvent):
            draw_story_effect(ui, camera, scene, effect.event, effect)
        else:
            _draw_effect(ui, camera, scene, effect)


def _struck_from_above(scene: Scene, figure: Figure) -> bool:
    blows = (effect.event.strike for effect in scene.effects if isinstance(effect.event, e.Struck))
    squares = (scene.square_of(strike.attacker) for strike in blows if strike.target == figure.id)
    return any(square and square[1] < figure.square[1] for square in squares)


def _draw_effect(ui: Canvas, camera: Camera, scene: Scene, effect: Effect) -> None:
    event, progress = effect.event, effect.progress
    figure = scene.view.state.figures.get(getattr(event, "figure", ""))
    if figure is None:
        return
    point = pose_of(scene, figure).point
    match event:
        case e.Alerted():
            draw_rising_text(ui, camera, point, "!", marks.GOLD, progress, 1.5)
        case e.Shouted():
            draw_pulse(ui, camera, point, marks.GOLD, progress)
            draw_rising_text(ui, camera, point, "Alarm!", marks.GOLD, progress, 1.3)
        case e.ConditionGained() if event.condition.id not in BUILT_IN:
            # A wound's number may still be showing on the other side.
            draw_rising_text(
                ui,
                camera,
                point,
                event.condition.name,
                marks.WHITE,
                progress,
                1.1,
                down=not _struck_from_above(scene, figure),
            )
        case e.Healed():
            draw_pulse(ui, camera, point, _HEALING, progress)
            draw_rising_text(ui, camera, point, f"+{event.gained}", _HEALING, progress, 1.3)
        case e.SpellCast() | e.Quickened() | e.Arrived():
            draw_pulse(ui, camera, point, _MAGIC, progress)
        case e.Countered():
            if caster := scene.square_of(event.caster):
                draw_bolt(ui, camera, point, centre(caster), progress)
                draw_rising_text(ui, camera, centre(caster), "Countered", _MAGIC, progress)
        case e.LockRolled():
            text = "unlocked" if not event.feature.lock else f"needs {event.needed}"
            draw_rising_text(ui, camera, centre(event.door), f"Rolled {event.face}: {text}", marks.WHITE, progress)
        case e.Repaired():
            draw_rising_text(ui, camera, point, f"Armour +{event.gained}", marks.WHITE, progress)
        case e.Drew() | e.PickedUp():
            item = event.weapon if isinstance(event, e.Drew) else event.item.id
            draw_rising_text(
                ui, camera, point, scene.view.state.ruleset.name_of(item).capitalize(), marks.WHITE, progress
            )
        case e.Ran():
            draw_rising_text(ui, camera, point, "Evades" if event.evading else "Runs", marks.WHITE, progress)
