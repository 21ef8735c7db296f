"""A disk cache of map previews, since painting one takes most of a second. Any file in it may be deleted."""

import hashlib
import io
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import pygame

from tactics.errors import InputError
from tactics.files.disk import write_atomically
from tactics.files.user import home
from tactics.picture.map_image import as_image


def preview_path(name: str, sources: Iterable[Path], details: object) -> Path:
    """A file's name that changes whenever a source or a detail does."""
    times = [source.stat().st_mtime_ns for source in sources if source.exists()]
    digest = hashlib.blake2b(repr((times, details)).encode(), digest_size=8).hexdigest()
    return home.previews() / f"{name}.{digest}.jpg"


def load_preview(path: Path, size: tuple[int, int]) -> pygame.Surface | None:
    with suppress(OSError, pygame.error):
        cached = pygame.image.load(path)
        if cached.size == size:
            surface = pygame.Surface(size, depth=32)
            surface.blit(cached)
            return surface
    return None


def save_preview(path: Path, surface: pygame.Surface) -> None:
    """Replaces other versions of the same preview. A failure to write is ignored."""
    packed = io.BytesIO()
    as_image(surface).save(packed, "JPEG", quality=93, subsampling=0)
    with suppress(OSError, InputError):
        for old in list(path.parent.glob(f"{path.name.partition('.')[0]}.*.jpg")):
            old.unlink()
        write_atomically(path, packed.getvalue())
