"""A tile layer's data, in any of Tiled's encodings.

pytmx decodes CSV, which is also what a list of <tile> elements is turned into. Base64 is unpacked here, because pytmx
has no zstd and decompresses without a limit.
"""

import base64
import io
import re
import string
import zlib
from array import array
from contextlib import suppress

import numpy as np
from numpy.typing import NDArray
from pytmx.pytmx import unpack_gids

from tactics.errors import InputError
from tactics.files.tiled import tiled_schema

Cells = NDArray[np.uint32]

_CSV_CHARACTERS = f"{string.digits},{string.whitespace}".encode()
# pytmx makes a Python object of each cell, so a large layer goes to it in runs, to keep the memory small.
_CSV_RUN = re.compile(r"(.{1,30000}[^,]*),?", re.DOTALL)


def decode_cells(layer: tiled_schema.LayerData, data: object, width: int, height: int) -> Cells:
    """The gids of a layer or of one of its chunks, as [y, x]."""
    wanted = width * height
    if isinstance(data, str) and layer.encoding == "base64":
        packed = _decompress(data, layer.compression, wanted * 4)
        _check_length(len(packed) // 4 if len(packed) <= wanted * 4 else wanted + 1, width, height)
        return np.frombuffer(packed, "<u4").reshape(height, width)
    if isinstance(data, str):
        data = data.strip().removesuffix(",")
        _check_length(data.count(",") + 1 if data else 0, width, height)
    elif isinstance(data, list):
        _check_length(len(data), width, height)
    else:
        raise InputError("the tile layer has no data")
    with suppress(ValueError, OverflowError):
        if isinstance(data, list) and set(map(type, data)) == {int}:
            return np.array(data, np.uint32).reshape(height, width)
        # pytmx uses int(), which would also take signs, underscores and other scripts' digits.
        if isinstance(data, str) and not data.encode().translate(None, _CSV_CHARACTERS):
            runs = [array("I", unpack_gids(run, "csv")) for run in _CSV_RUN.findall(data)]
            return np.concatenate(runs).reshape(height, width)
    raise InputError("the layer's data holds something that is not a tile number")


def _check_length(count: int, width: int, height: int) -> None:
    if count != width * height:
        found = "more tiles" if count > width * height else f"{count} tiles"
        raise InputError(f"the layer's data has {found}, where {width}x{height} needs {width * height}")


def _decompress(text: str, compression: str, size: int) -> bytes:
    """At most `size` + 1 bytes, so that a decompression bomb is noticed and never expanded."""
    try:
        packed = base64.b64decode("".join(text.split()), validate=True)
        if compression == "zstd":
            return _decompress_zstd(packed, size + 1)
        # Adding 32 accepts both the zlib and the gzip header.
        return zlib.decompressobj(zlib.MAX_WBITS + 32).decompress(packed, size + 1) if compression else packed
    except (ValueError, zlib.error):
        raise InputError(f"the layer's {compression or 'base64'} data is damaged") from None


def _decompress_zstd(packed: bytes, size: int) -> bytes:
    import zstandard

    try:
        return zstandard.ZstdDecompressor().stream_reader(io.BytesIO(packed)).read(size)
    except zstandard.ZstdError as error:
        raise ValueError(error) from None


def painted_chunks(layer: tiled_schema.LayerData) -> list[tuple[int, int, Cells]]:
    """The chunks of an infinite layer without their empty borders: x, y and gids."""
    trimmed_chunks = []
    for chunk in layer.chunks:
        cells = decode_cells(layer, chunk.data, chunk.width, chunk.height)
        rows, columns = np.flatnonzero(cells.any(axis=1)), np.flatnonzero(cells.any(axis=0))
        if len(rows):
            trimmed = cells[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
            trimmed_chunks.append((chunk.x + int(columns[0]), chunk.y + int(rows[0]), trimmed))
    return trimmed_chunks
