"""A mission's ground, and places on it by how far they are from where the party starts."""

from collections import deque

import numpy as np

from tactics.files.tilesets.map_builder import MapBuilder
from tactics.grid.geometry import OFFSETS, Square
from tactics.model.scenario import HEROES
from tactics.skirmish.generator.battlefield import ZONE_LENGTH, lay_out_battlefield, tileset_folder
from tactics.skirmish.generator.biomes import BIOMES
from tactics.skirmish.generator.buildings import BUILDINGS, lay_out_building

_SIZE = 22, 14
_FIGURES_IN_THAT = 26


class Field:
    def __init__(self, setting: str, seed: int, figures: int) -> None:
        """It is larger for many figures."""
        scale = max(1.0, (figures / _FIGURES_IN_THAT) ** 0.5)
        width, height = (round(side * scale) for side in _SIZE)
        self.builder = MapBuilder(width, height, np.random.default_rng([abs(seed), seed < 0]), tileset_folder())
        self.indoors = setting in BUILDINGS
        if self.indoors:
            self.start = lay_out_building(self.builder, BUILDINGS[setting])
        else:
            _, top = lay_out_battlefield(self.builder, BIOMES[setting])[HEROES]
            self.start = 1, top + ZONE_LENGTH // 2
        self._steps = self._steps_from(self.start)
        self._used: set[Square] = set()

    def _steps_from(self, start: Square) -> dict[Square, int]:
        """Every square that can be walked to, nearest first."""
        blocked, steps, queue = self.builder.blocked, {start: 0}, deque([start])
        while queue:
            x, y = square = queue.popleft()
            for near in ((x + dx, y + dy) for dx, dy in OFFSETS[::2]):
                inside = 0 <= near[0] < self.builder.width and 0 <= near[1] < self.builder.height
                if inside and near not in steps and not blocked[near[::-1]]:
                    steps[near] = steps[square] + 1
                    queue.append(near)
        return steps

    def _is_bare(self, square: Square) -> bool:
        return not self.builder.taken[square[::-1]]

    def site(self, share: float, width: int = 1) -> Square:
        """The corner of a bare block of squares, about this share of the way to the far end."""
        wanted, builder = (
            share * max(steps for (_, y), steps in self._steps.items() if 2 < y < self.builder.height - 3),
            self.builder,
        )

        def misfit(square: Square) -> float:
            block = [(square[0] + dx, square[1] + dy) for dx in range(width) for dy in range(width)]
            faults = sum(each not in self._steps or not self._is_bare(each) or each in self._used for each in block)
            from_middle = abs(square[1] + width / 2 - builder.height / 2) / builder.height
            return 100 * faults + abs(self._steps[square] - wanted) + 5 * from_middle + 2.5 * builder.rng.random()

        return min(self._steps, key=misfit)

    def claim(self, near: Square, count: int = 1) -> list[Square]:
        """The nearest bare squares that have not been claimed."""
        free = [square for square in self._steps_from(near) if square not in self._used]
        found = sorted(free, key=lambda square: not self._is_bare(square))[:count]
        self._used.update(found)
        return found
