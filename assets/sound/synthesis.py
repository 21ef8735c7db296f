"""The waveforms from which every sound is mixed."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray
from scipy import signal

SAMPLE_RATE = 22_050
Wave = NDArray[np.float64]


def _times(seconds: float) -> Wave:
    return np.arange(round(seconds * SAMPLE_RATE), dtype=np.float64) / SAMPLE_RATE


def struck_tone(pitch: float, decay: float, partials: Iterable[tuple[float, float]] = ((1, 1),)) -> Wave:
    """Something struck or plucked. Each partial is (multiple of the pitch, strength); higher ones die sooner."""
    time = _times(6 * decay)
    tones = [level * np.sin(2 * np.pi * pitch * n * time) * np.exp(-time * n**0.5 / decay) for n, level in partials]
    wave: Wave = np.sum(tones, axis=0) * np.minimum(1, time / 0.002)
    return wave


def drum(pitch: float, decay: float) -> Wave:
    """A drum beat, whose pitch falls as it decays."""
    time = _times(6 * decay)
    phase = 2 * np.pi * np.cumsum(pitch * (1 + 0.8 * np.exp(-time / 0.02))) / SAMPLE_RATE
    wave: Wave = (np.sin(phase) + 0.3 * np.sin(2.3 * phase)) * np.exp(-time / decay) * np.minimum(1, time / 0.002)
    return wave


def band_noise(low: float, high: float, decay: float, swell: float = 0.002) -> Wave:
    """Noise between two frequencies, which rises for `swell` seconds and then dies."""
    time = _times(swell + 6 * decay)
    hiss = np.random.default_rng(round(low + high)).standard_normal(len(time))
    band = signal.sosfilt(signal.butter(3, (low, high), "bandpass", fs=SAMPLE_RATE, output="sos"), hiss)
    envelope = np.minimum(1, time / swell) ** 2 * np.exp(-np.maximum(0, time - swell) / decay)
    wave: Wave = band / np.abs(band).max() * envelope
    return wave


def mix(*parts: tuple[float, float, Wave]) -> Wave:
    """Each part is (start in seconds, strength, wave)."""
    whole = np.zeros(max(round(start * SAMPLE_RATE) + len(wave) for start, _, wave in parts))
    for start, strength, wave in parts:
        first = round(start * SAMPLE_RATE)
        whole[first : first + len(wave)] += strength * wave
    return whole


def samples(wave: Wave, peak: float) -> NDArray[np.int16]:
    """Faded out, so that it ends without a click."""
    faded = wave * np.minimum(1, np.arange(len(wave))[::-1] / (0.02 * SAMPLE_RATE))
    scaled: NDArray[np.int16] = np.round(faded / np.abs(faded).max() * peak * 32_767).astype(np.int16)
    return scaled
