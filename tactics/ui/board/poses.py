"""Where each token is, and how it is tilted and lit: walking, lunging, dodging, reeling and falling."""

import math
from dataclasses import dataclass, replace

from pygame import Vector2

from tactics.grid.geometry import centre
from tactics.grid.rasterise import Point
from tactics.model import events as e
from tactics.model.figure import Figure
from tactics.model.state import State
from tactics.model.strike import Strike
from tactics.story.narration.defence import raised_guard, turned_by
from tactics.ui.board.scene import IMPACT, Effect, Scene, interpolate, smooth
from tactics.ui.board.traces import ends_of_strike, severity, unit_vector

_REEL_SECONDS = 0.5
_KNOCK = (0.07, 0.12, 0.24, 0.36)  # squares, by the wound's severity


@dataclass(frozen=True, slots=True)
class Pose:
    point: Point
    tilt: float = 0.0  # degrees anticlockwise
    flash: float = 0.0
    alpha: float = 1.0
    wielding: bool = False  # its weapon is drawn by itself, and so not on the token
    shielding: bool = False  # the same, for its shield

    def moved(self, by: Vector2, tilt: float = 0.0) -> "Pose":
        """A positive tilt leans it the way that it moves."""
        point = self.point[0] + by.x, self.point[1] + by.y
        return replace(self, point=point, tilt=self.tilt - math.copysign(1, by.x or by.y) * tilt)


def swung_weapon(strike: Strike, state: State) -> str | None:
    """The weapon that is seen to swing in this strike."""
    held = strike.trap or state.figures[strike.attacker].holding == strike.weapon
    return (
        strike.weapon
        if held and strike.use == "melee" and state.ruleset.weapons[strike.weapon].style != "fist"
        else None
    )


def lunge(progress: float) -> float:
    """Squares towards the target: it draws back, springs in at the impact, and recovers."""
    share = progress / IMPACT
    if share < 1:
        return -0.16 * smooth(share / 0.6) + 0.56 * max(0.0, (share - 0.65) / 0.35) ** 2
    return 0.4 * (1 - smooth((progress - IMPACT) / (1 - IMPACT)))


def pose_of(scene: Scene, figure: Figure) -> Pose:
    pose = Pose(_place(scene, figure))
    event, before = scene.event, scene.before
    if isinstance(event, e.Struck | e.HitCover) and before and (ends := ends_of_strike(event.strike, before)):
        pose = _during_strike(pose, figure, event, before, unit_vector(*ends), scene.progress)
    for effect in scene.effects:
        if isinstance(effect.event, e.Struck) and effect.event.strike.target == figure.id:
            pose = _after_blow(pose, effect.event, effect)
    return pose


def _place(scene: Scene, figure: Figure) -> Point:
    event, here = scene.event, centre(figure.square)
    if figure.id in scene.walkers:
        return scene.walkers[figure.id][1]
    if isinstance(event, e.Mounted | e.FigurePut) and event.figure == figure.id and scene.view.sees(event.start):
        return interpolate(centre(event.start), here, scene.eased)
    if isinstance(event, e.Dismounted) and event.figure == figure.id:
        return interpolate(centre(event.horse.square), here, scene.eased)
    return here


def _during_strike(
    pose: Pose, figure: Figure, event: e.Struck | e.HitCover, before: State, way: Vector2, progress: float
) -> Pose:
    strike = event.strike
    if figure.id == strike.attacker and not strike.trap:
        reach = lunge(progress) * (1 if strike.use == "melee" else 0.3)
        return replace(pose.moved(way * reach, 22 * abs(reach)), wielding=bool(swung_weapon(strike, before)))
    if figure.id != strike.target or not isinstance(event, e.Struck):
        return pose
    if means := raised_guard(strike, event.blow, before):
        return replace(pose, wielding=means == "parry", shielding=means == "shield")
    away = 1 - smooth(abs(progress - IMPACT) / 0.4)
    return pose.moved(way.rotate(60) * 0.3 * away, 12 * away) if figure.alert and not event.blow.force else pose


def _after_blow(pose: Pose, event: e.Struck, effect: Effect) -> Pose:
    ends, share = ends_of_strike(event.strike, effect.before), effect.age / _REEL_SECONDS
    if ends is None or share >= 1 or not (event.blow.force or turned_by(event.strike, event.blow, effect.before)):
        return pose
    size = severity(event, effect.before.figures[event.strike.target])
    knock = _KNOCK[size] * min(share / 0.15, 1 - smooth((share - 0.15) / 0.85))
    return replace(pose.moved(unit_vector(*ends) * knock, 70 * knock), flash=max(0.0, 1 - share * 2.5) * (size > 0))


def fall_pose(pose: Pose, effect: Effect) -> Pose:
    """It topples away from the blow, and gives way to its body."""
    share = effect.progress
    way = unit_vector(effect.source or pose.point, pose.point)
    toppled = pose.moved(way * 0.22 * smooth(share * 1.5), 88 * min(1.0, share * 1.6) ** 2)
    return replace(toppled, alpha=1 - body_alpha(effect))


def body_alpha(fall: Effect) -> float:
    return smooth((fall.progress - 0.55) / 0.45)
