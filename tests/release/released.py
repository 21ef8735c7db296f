"""What release 0.1.0 wrote and what it made of it, and how to compare with that."""

import json
import math
import tarfile
from functools import cache
from pathlib import Path, PurePosixPath

# These objects are keyed by ids or amounts, not by field names, so a further key is a different result.
CLOSED = ("figures", "armour", "aims", "damage")


@cache
def files():
    """Every file in the archive, by its path."""
    with tarfile.open(Path(__file__).with_name("fixtures.tar.xz")) as archive:
        return {member.name: archive.extractfile(member).read() for member in archive}


def record(name):
    return json.loads(files()[f"records/{name}.json"])


def cases(group):
    """The names of a group's records. Most are the path of the file that they describe."""
    prefix = f"records/{group}/"
    found = [name.removeprefix(prefix).removesuffix(".json") for name in files() if name.startswith(prefix)]
    assert found, f"the archive has no records of {group}"
    return found


def unpack(folder):
    for name, content in files().items():
        if PurePosixPath(name).parts[0] != "records":
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)


def differences(released, found, ignoring=(), path=""):
    """Where `found` lacks or changes something in `released`. It may have further fields.

    >>> list(differences({"a": [1, {"b": 2}]}, {"a": [1, {"b": 2, "new": 3}], "new": 4}))
    []
    >>> list(differences({"a": [1, {"b": 2}], "c": True, "d": None}, {"a": [1, {"b": 3}], "c": 1}))
    ['.a[1].b: was 2, is 3', '.c: was True, is 1', '.d: is missing']
    >>> list(differences({"armour": {}, "carries": []}, {"armour": {"helmet": 2}, "carries": ["bow"]}))
    ['.armour.helmet: is new', '.carries: had 0 items, has 1']
    """
    if isinstance(released, dict) and isinstance(found, dict):
        for key, value in released.items():
            if key not in found:
                yield f"{path}.{key}: is missing"
            elif key not in ignoring:
                yield from differences(value, found[key], ignoring, f"{path}.{key}")
        if path.rpartition(".")[2] in CLOSED:
            yield from (f"{path}.{key}: is new" for key in found if key not in released)
    elif isinstance(released, list) and isinstance(found, list):
        for index, (old, new) in enumerate(zip(released, found, strict=False)):
            yield from differences(old, new, ignoring, f"{path}[{index}]")
        if len(released) != len(found):
            yield f"{path}: had {len(released)} items, has {len(found)}"
    elif not _same_value(released, found):
        yield f"{path}: was {released!r}, is {found!r}"


def _same_value(released, found):
    if type(released) is float and type(found) in (int, float):
        return math.isclose(released, found, abs_tol=1e-9)
    return released == found and isinstance(released, bool) == isinstance(found, bool)


def assert_kept(released, found, ignoring=()):
    __tracebackhide__ = True
    difference = next(differences(released, found, ignoring), None)
    assert difference is None, f"not as released: {difference}"


def assert_same_events(released, found, ignoring=("reason",)):
    """Kinds that the release did not have are passed over. So, by default, is the wording of a `reason`."""
    __tracebackhide__ = True
    kinds = set(record("event_kinds"))
    for index, (old, new) in enumerate(zip(released, known := [e for e in found if e["kind"] in kinds], strict=False)):
        difference = next(differences(old, new, ignoring), None)
        assert difference is None, f"event {index} is not as released: {difference}\nwas {old}\nis  {new}"
    assert len(known) == len(released)
