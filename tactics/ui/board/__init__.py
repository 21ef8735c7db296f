"""Drawing the board from a side's view: camera, map, figures, effects and overlays."""
