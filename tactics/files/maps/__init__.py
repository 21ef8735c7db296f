"""Battle maps: what a Tiled document means to the game."""

from tactics.files.maps.lookup import bundled_maps, find_map, menu_scenarios
from tactics.files.maps.map_loader import LoadedMap, load_map, map_files
from tactics.files.maps.problems import MapError, Problem

__all__ = ["LoadedMap", "MapError", "Problem", "bundled_maps", "find_map", "load_map", "map_files", "menu_scenarios"]
