"""A few sounds for what happens. Without an audio device there is silence, and no error."""

import time

import pygame

from tactics.files.packs.loading import standard_ruleset
from tactics.model import events as e
from tactics.model.ruleset import Ruleset
from tactics.model.strike import Strike
from tactics.paths import ASSETS

_SOUND_OF_EVENT: dict[type, str] = {
    e.Rolled: "die",
    e.HitCover: "cover",
    e.Fell: "fall",
    e.SpellCast: "spell",
    e.Countered: "counter",
    e.Healed: "heal",
    e.Repaired: "armour",
    e.DoorMoved: "door",
    e.TriggerUsed: "lever",
    e.Hurt: "wound",
    e.Freed: "chains",
    e.Left: "steps",
    e.Arrived: "steps",
    e.ItemGiven: "find",
    e.ItemTaken: "miss",
    e.Spoke: "speech",
    e.RoundBegan: "round",
    e.Ended: "end",
}
# At speed, many events come in one frame, and copies of a sound would add up and be too loud.
_SECONDS_APART = 0.08


def sound_for(event: e.Event | None, ruleset: Ruleset | None = None) -> str | None:
    """The name of a file in assets/sounds."""
    match event:
        case e.Attacked(strike) if strike.trap:
            return "lock"
        case e.DoorSet(_, door, change):
            return "lock" if change in ("lock", "unlock") else "chains" if door.sealed else "door"
        case e.Attacked(strike) | e.FellShort(strike):
            return _shot_sound(strike, ruleset or standard_ruleset())
        case e.Struck(_, blow):
            return "miss" if not blow.force else "armour" if blow.absorbed >= blow.damage else "wound"
        case e.LockRolled():
            return None if event.feature.lock else "lock"
    return _SOUND_OF_EVENT.get(type(event))


def _shot_sound(strike: Strike, ruleset: Ruleset) -> str | None:
    if strike.use != "shot":
        return None
    weapon = ruleset.weapons.get(strike.weapon)
    return "powder" if weapon and weapon.style in ("gun", "cannon") else "bow"


class Sounds:
    """The audio device is opened for the first sound, so a muted game never touches it."""

    def __init__(self, muted: bool = False, ruleset: Ruleset | None = None) -> None:
        self._ruleset = ruleset
        self.muted = muted
        self._no_device = False
        self._loaded: dict[str, pygame.mixer.Sound] = {}
        self._quiet_until: dict[str, float] = {}

    def play_for(self, event: e.Event | None) -> None:
        name, now = sound_for(event, self._ruleset), time.monotonic()
        if not name or self.muted or self._no_device or now < self._quiet_until.get(name, 0):
            return
        self._quiet_until[name] = now + _SECONDS_APART
        try:
            if not pygame.mixer.get_init():
                pygame.mixer.init()
                self._loaded.clear()
            if name not in self._loaded:
                self._loaded[name] = pygame.mixer.Sound(ASSETS / "sounds" / f"{name}.wav")
            self._loaded[name].play()
        except (pygame.error, NotImplementedError):  # the second: a pygame built with no mixer
            self._no_device = True
