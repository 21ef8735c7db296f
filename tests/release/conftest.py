import shutil

import pytest

from tests.release import public, released

# It runs against a checkout of the release, and imports modules that only that has.
collect_ignore = ["write_fixtures.py"]


@pytest.fixture(scope="session")
def kit(tmp_path_factory):
    """A folder made by `tactics new`."""
    folder = tmp_path_factory.mktemp("kit")
    assert public.command("new", folder).status == 0
    return folder


@pytest.fixture(scope="session")
def old(tmp_path_factory, kit):
    """The release's files. Its maps find the present tilesets where they look for theirs."""
    folder = tmp_path_factory.mktemp("release")
    released.unpack(folder)
    for place in ("assets/tilesets", "kit/tilesets"):
        shutil.copytree(kit / "tilesets", folder / place)
    return folder
