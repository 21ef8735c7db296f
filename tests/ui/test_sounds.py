from dataclasses import replace
from unittest import mock

import numpy as np
import pygame
import pytest
from scipy.io import wavfile

from assets.sound.__main__ import recipes
from assets.sound.synthesis import samples
from tactics.battle import Battle
from tactics.files.maps import load_map
from tactics.files.packs.loading import standard_ruleset
from tactics.files.scripts.runner import open_script
from tactics.model.events import Attacked, RoundBegan
from tactics.paths import ASSETS, MAPS
from tactics.ui.sounds import Sounds, sound_for


@pytest.fixture(autouse=True)
def no_mixer_yet():
    pygame.mixer.quit()
    yield
    pygame.mixer.quit()


def heard(lesson):
    return list(filter(None, map(sound_for, open_script(lesson).events)))


def test_the_arrow_and_the_bridge():
    sounds = heard(MAPS / "lessons" / "2_the_bridge.battle")
    assert sounds == ["round", "bow", "die", "cover", "round", "bow", "die", "die", "wound", "round"]


def test_the_lessons_and_the_rescue_use_every_sound_and_no_other():
    used = {name for lesson in MAPS.glob("lessons/*.battle") for name in heard(lesson)}
    rescue = load_map("rescue").scenario
    battle = Battle(rescue, 1, dict.fromkeys(rescue.sides, "veteran"))
    battle.advance()
    used |= set(filter(None, map(sound_for, battle.events)))
    assert used == {path.stem for path in ASSETS.glob("sounds/*.wav")}


def test_the_files_are_what_the_program_makes_and_are_quiet_at_both_ends():
    for name, (wave, peak) in recipes().items():
        stored = wavfile.read(ASSETS / "sounds" / f"{name}.wav")[1].astype(int)
        assert np.abs(stored - samples(wave, peak)).max() <= 1
        assert (stored[0], stored[-1]) == (0, 0) and np.abs(stored).max() <= 2**14


def test_the_device_opens_for_the_first_sound_and_not_while_muted():
    sounds = Sounds(muted=True)
    sounds.play_for(RoundBegan(1))
    sounds.muted = False
    sounds.play_for(None)
    assert not pygame.mixer.get_init()
    sounds.play_for(RoundBegan(1))
    assert pygame.mixer.get_init()


def test_no_audio_device_is_no_error(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none_such")
    Sounds().play_for(RoundBegan(1))
    assert not pygame.mixer.get_init()


def test_a_packs_own_gun_sounds_of_powder():
    standard = standard_ruleset()
    ruleset = replace(standard, weapons={"arquebus": replace(standard.weapons["bor_musket"], id="arquebus")})
    shot = mock.Mock(Attacked, strike=mock.Mock(use="shot", weapon="arquebus", trap=None))
    assert sound_for(shot, ruleset) == "powder"
