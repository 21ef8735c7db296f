import os
import subprocess
import sys

import pytest


@pytest.mark.skipif(sys.platform != "linux", reason="only there can a desktop have no display")
def test_without_a_display_play_names_the_commands_that_need_none():
    bare = {k: v for k, v in os.environ.items() if k not in ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")}
    ended = subprocess.run(
        [sys.executable, "-m", "tactics", "play", "bridge"], env=bare, capture_output=True, encoding="utf-8"
    )
    assert ended.returncode == 1
    assert "no display" in ended.stderr
    assert "run, show, check" in ended.stderr
    assert "Traceback" not in ended.stderr


@pytest.mark.parametrize("command", ["play", "replay"])
def test_a_missing_file_is_named_before_any_window_opens(tactics, command, tmp_path):
    status, _, error = tactics(command, tmp_path / "gone.tmx")
    assert status == 1
    assert "gone.tmx" in error


def test_a_level_with_no_side_is_wrong_usage_as_in_simulate(tactics):
    status, _, error = tactics("play", "bridge", "--ai", "master")
    assert status == 2
    assert "SIDE=LEVEL" in error
