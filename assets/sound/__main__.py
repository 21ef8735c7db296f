"""Makes assets/sounds/. Run it as `python -m assets.sound`."""

from scipy.io import wavfile

from assets.sound.synthesis import SAMPLE_RATE, Wave, band_noise, drum, mix, samples, struck_tone
from tactics.paths import ASSETS

_WOOD = ((1, 1), (2.6, 0.45), (4.1, 0.2))
_STEEL = ((1, 1), (1.51, 0.7), (2.32, 0.55), (3.17, 0.3), (4.4, 0.15))
_STRING = ((1, 1), (2, 0.55), (3, 0.3), (4, 0.15), (5, 0.07))
_BELL = ((1, 1), (2, 0.25), (3, 0.08))


def _notes(pitches: tuple[float, ...], gap: float, decay: float, voice: tuple[tuple[float, float], ...]) -> Wave:
    return mix(*((index * gap, 1.0, struck_tone(pitch, decay, voice)) for index, pitch in enumerate(pitches)))


def recipes() -> dict[str, tuple[Wave, float]]:
    """Each sound with its peak, which is low for those heard most often."""
    bounces = ((0, 1, 880), (0.07, 0.6, 1010), (0.12, 0.35, 930), (0.155, 0.2, 1060))
    return {
        "die": (mix(*((at, force, struck_tone(pitch, 0.009, _WOOD)) for at, force, pitch in bounces)), 0.2),
        "miss": (mix((0, 1, band_noise(500, 1500, 0.04, 0.09)), (0, 0.4, band_noise(1400, 3200, 0.02, 0.07))), 0.16),
        "wound": (mix((0, 1, drum(105, 0.05)), (0, 0.7, band_noise(300, 1700, 0.025))), 0.45),
        "armour": (
            mix(
                (0, 1, struck_tone(620, 0.09, _STEEL)),
                (0, 0.8, drum(140, 0.025)),
                (0, 0.6, band_noise(2000, 5000, 0.01)),
            ),
            0.3,
        ),
        "cover": (mix((0, 1, struck_tone(290, 0.025, _WOOD)), (0, 0.5, band_noise(900, 3000, 0.008))), 0.35),
        "fall": (
            mix((0, 0.6, drum(85, 0.05)), (0.13, 1, drum(66, 0.09)), (0.13, 0.6, band_noise(150, 800, 0.06))),
            0.45,
        ),
        "bow": (mix((0, 1, struck_tone(175, 0.045, _STRING)), (0.02, 0.35, band_noise(1200, 3000, 0.04, 0.05))), 0.28),
        "powder": (
            mix((0, 1, drum(62, 0.11)), (0, 1.3, band_noise(90, 900, 0.12)), (0, 0.7, band_noise(900, 3500, 0.02))),
            0.5,
        ),
        "spell": (
            mix(
                (0, 1, _notes((587.3, 784, 880, 1174.7), 0.055, 0.11, _BELL)),
                (0, 0.2, band_noise(2500, 6000, 0.08, 0.15)),
            ),
            0.2,
        ),
        "counter": (_notes((880, 622.3, 440), 0.05, 0.07, _BELL), 0.22),
        "heal": (_notes((587.3, 740, 880), 0.1, 0.15, _BELL), 0.18),
        "door": (
            mix(
                (0, 0.4, struck_tone(1150, 0.008, _STEEL)),
                (0.09, 1, struck_tone(120, 0.045, _WOOD)),
                (0.09, 0.3, band_noise(200, 900, 0.03)),
            ),
            0.3,
        ),
        "lock": (mix((0, 0.5, struck_tone(1500, 0.008, _STEEL)), (0.08, 1, struck_tone(1100, 0.02, _STEEL))), 0.22),
        "lever": (
            mix(
                *((n * 0.05, 0.5, struck_tone(700 + 60 * n, 0.007, _STEEL)) for n in range(4)),
                (0.22, 1, drum(110, 0.04)),
            ),
            0.28,
        ),
        "chains": (
            mix(*((n * 0.055, 1 - n / 12, struck_tone(900 + n * 370 % 800, 0.025, _STEEL)) for n in range(9))),
            0.2,
        ),
        "steps": (mix(*((n * 0.13, 0.6 + n / 8, drum(90 + n % 2 * 12, 0.02)) for n in range(3))), 0.18),
        "find": (_notes((784, 1174.7), 0.08, 0.12, _BELL), 0.18),
        "speech": (_notes((392, 440), 0.06, 0.03, _WOOD), 0.12),
        "round": (mix((0, 0.6, drum(98, 0.06)), (0.16, 1, drum(98, 0.08))), 0.2),
        "end": (_notes((146.8, 220, 293.7, 440, 587.3), 0.11, 0.3, _STRING), 0.35),
    }


if __name__ == "__main__":
    for name, (wave, peak) in recipes().items():
        wavfile.write(ASSETS / "sounds" / f"{name}.wav", SAMPLE_RATE, samples(wave, peak))
