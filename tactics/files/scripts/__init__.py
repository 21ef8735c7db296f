"""Battle scripts: a battle as lines of text."""

SCRIPT_SUFFIX = ".battle"
