"""Pictures of the user's own maps. One may be very large, so each is loaded on a thread once it is in view."""

import hashlib
import os
from functools import partial
from pathlib import Path

from tactics.files.maps import LoadedMap, load_map
from tactics.ui.menus.common.map_preview import MapPreview
from tactics.ui.toolkit.jobs import Job


class OwnPreviews:
    def __init__(self) -> None:
        self._previews: dict[Path, MapPreview | None] = {}  # None while it waits to be loaded
        self._loading: tuple[Path, Job[LoadedMap]] | None = None

    def of(self, path: Path, in_view: bool) -> MapPreview | None:
        return self._previews.setdefault(path, None) if in_view else self._previews.get(path)

    def work(self) -> bool:
        """True if there is something new to show."""
        if self._loading and self._loading[1].wait(0):
            (path, job), self._loading = self._loading, None
            name = hashlib.blake2b(os.fsencode(path), digest_size=8).hexdigest()
            self._previews[path] = MapPreview(job.outcome.result, cache_name=name)
        waiting = next((path for path, preview in self._previews.items() if preview is None), None)
        if waiting and not self._loading:
            self._loading = waiting, Job(partial(load_map, waiting))
        return any(preview.work() for preview in self._previews.values() if preview)
