from pathlib import Path
from types import SimpleNamespace

import pygame
import pytest

from tactics.files.maps import find_map
from tactics.files.saves import save_battle
from tactics.paths import ASSETS
from tactics.ui.board.board_widget import BoardWidget
from tactics.ui.board.camera import Camera
from tactics.ui.destinations import ToPlay, ToReplay
from tactics.ui.shared import desktop
from tactics.ui.shared.export_actions import write_script
from tactics.ui.toolkit.window import Window
from tests.ui.menus.tour import won


@pytest.mark.parametrize("clicks", [(), ("Scenarios",), ("Settings",)])
def test_a_dropped_save_opens_from_any_menu(menus, opened, tmp_path, clicks):
    save_battle(won(), tmp_path / "a.save")
    for name in clicks:
        menus.click(name)
    menus.post(pygame.DROPFILE, file=str(tmp_path / "a.save"))
    assert [type(each) for each in opened] == [ToPlay]


def test_each_kind_of_dropped_file_has_its_screen(menus, opened, tmp_path):
    (tmp_path / "a.battle").write_text("map bridge\n", encoding="utf-8")
    (tmp_path / "a.pdf").write_bytes(b"%PDF-1.4")
    for path in (find_map("bridge"), tmp_path / "a.battle", ASSETS / "warbands" / "4_bandits.toml"):
        menus.post(pygame.DROPFILE, file=str(path))
    assert [type(each) for each in opened] == [ToPlay, ToReplay]
    assert menus.screen.band.name == "Bandits"
    menus.post(pygame.DROPFILE, file=str(tmp_path / "a.pdf"))
    assert "a PDF document" in menus.text


def test_alt_enter_fills_the_screen_and_presses_nothing(menus):
    menus.press("alt+return")
    assert (menus.app.settings.fullscreen, len(menus.app.window.screens)) == (True, 1)


def test_an_export_offers_its_folder(menus, monkeypatch):
    shown = []
    monkeypatch.setattr("tactics.ui.shared.export_actions.show_folder", shown.append)
    write_script(menus.app, won(), "Tale")
    menus.click("Open its folder")
    assert (shown[0] / "Tale.battle").is_file()


def test_the_chooser_reaches_what_is_plugged_in(monkeypatch):
    mounts = [SimpleNamespace(mountpoint=each) for each in ("/proc", "/Volumes/Stick", "/")]
    monkeypatch.setattr(desktop, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr("psutil.disk_partitions", lambda all: mounts)
    assert desktop.places()[-2:] == [("Computer", "harddisk", Path("/")), ("Stick", "harddisk", Path("/Volumes/Stick"))]


def test_on_a_dense_screen_the_mouse_is_in_points(menus, monkeypatch):
    monkeypatch.setattr(Window, "density", 2.0)
    (x, y), scale = menus.frame.named("Settings").rect.center, menus.app.window.scale
    menus.click_at((x * scale / 2, y * scale / 2))
    assert menus.screen.title == "Settings"


def test_a_trackpads_small_steps_zoom_as_far_as_a_wheels():
    wheel, trackpad = Camera(100, 100), Camera(100, 100)
    for camera, steps in ((wheel, 2), (trackpad, 200)):
        camera.set_viewport(pygame.Rect(0, 0, 800, 600))
        camera.look_at((50, 50), 40)
        for _ in range(steps):
            camera.zoom(2 / steps)
    assert wheel.goal_scale > 50
    assert abs(trackpad.goal_scale - wheel.goal_scale) <= 1


def test_looking_for_displays_keeps_the_screens(menus):
    menus.click("Settings")
    menus.app.look_for_displays()
    menus.click("Mute")
    assert menus.app.settings.muted


@pytest.mark.parametrize(
    ("pans", "right", "up", "zooms"), [(False, 0, 1, True), (False, 1, 0.2, False), (True, 0, 1, False)]
)
def test_scrolling_either_zooms_or_pans(driver, pans, right, up, zooms):
    board = BoardWidget(won().scenario)
    camera = board.camera
    camera.set_viewport(pygame.Rect(0, 0, 400, 300))
    camera.look_at((12, 7), 60)
    camera.snap()
    board.handle(pygame.Event(pygame.MOUSEWHEEL, x=0, y=0, precise_x=right, precise_y=up), (200, 150), pans)
    assert (camera.goal_scale > 60, camera.centre != (12, 7)) == (zooms, not zooms)
