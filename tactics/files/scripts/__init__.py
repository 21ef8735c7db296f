"""Battle scripts: a battle as lines of text."""

from tactics.files.disk import MEGABYTE

SCRIPT_SUFFIX = ".battle"
MOST_SCRIPT_BYTES = 128 * MEGABYTE  # as for a save, whose battle a script may carry
