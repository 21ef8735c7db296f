"""The usual mistakes in a hand-written TOML file, each with its line and its fix."""

import re
import tomllib
from pathlib import Path

from tactics import ids
from tactics.errors import InputError

_TRUTH = {"true": "true", "yes": "true", "on": "true", "false": "false", "no": "false", "off": "false"}


def toml_error(error: tomllib.TOMLDecodeError, text: str, path: Path) -> InputError:
    """The parser's error in plain words. A fix is given only if the line would then be read."""
    lines = text.rstrip().split("\n")
    cause, _, where = str(error).rpartition(" (at ")
    number = min(int(found[1]), len(lines)) if (found := re.match(r"line (\d+)", where)) else len(lines)
    line = lines[number - 1].strip(" \t")
    if cause.startswith(("Cannot overwrite", "Cannot declare", "Duplicate")):
        cause = f"`{line[:80]}` repeats a name that is given above; keep only one of them"
    elif line.startswith("```"):
        cause = "a code fence has been copied with the text; delete each line that begins with ```"
    elif cause == "Unclosed array":
        cause = "a list needs a comma between its items and ] at its end; look at this line and the one before"
    elif re.fullmatch(r"[\w.-]+\s*=\s*(#.*)?", line):
        cause = f"`{line[:80]}` has no value; give it one, or delete the line"
    elif len(line) <= 200 and not _is_valid(line):
        cause = _explained(line) or _described(line) or f"{cause}, in `{line}`"
    return InputError(f"is not valid TOML: {cause}", path, f"line {number}")


def _is_valid(line: str) -> bool:
    try:
        tomllib.loads(line)
    except tomllib.TOMLDecodeError:
        return False
    return True


def _explained(line: str) -> str | None:
    """The line's first mistake, and the line with every one put right."""
    causes = []
    for cause, correct in _CORRECTIONS:
        if (corrected := correct(line)) != line:
            line = corrected
            causes.append(cause)
            if _is_valid(line) or _is_valid(f"list = [{line}\n]"):
                return f"{causes[0]}; write `{line}`"
    return None


def _described(line: str) -> str | None:
    """A mistake that no one line would put right."""
    if re.fullmatch(r'(?:\w+\s*=\s*(?:"[^"]*"|[\w-]++)[\s,;]*){2,}', line):
        return f"each name and its value need a line of their own, in `{line}`"
    if re.search(r"(?i)=\s*\d*d\d", line):
        return f"a value is a whole number, not dice, in `{line}`"
    return None


def _straight_quotes(line: str) -> str:
    """An apostrophe inside a word is left alone, and so is a comment."""
    text, mark, comment = line.partition(" # ")
    if whole := re.fullmatch(r'([^="]+=\s*)“([^",]*“[^",]*”[^",]*)”', text):
        return f'{whole[1]}"{whole[2]}"{mark}{comment}'
    return re.sub(r"[“”„«»‘]|’(?!\w)", '"', text) + mark + comment


def _plain_spaces(line: str) -> str:
    return re.sub(r"[^\S\t]", " ", re.sub("[\u200b\ufeff]", "", line)).strip()


def _equals(line: str) -> str:
    line = re.sub(r"(^|[{,] ?)([\w -]+?)\s*(?::|==)\s*(?![\\/])", r"\1\2 = ", line, count=0 if "{" in line else 1)
    return line if "=" in line else re.sub(r'^([\w -]+?) +(?=-?\d+$|")', r"\1 = ", line)


def _bracketed(line: str) -> str:
    return re.sub(r'=\s*("[^"]*"(?:\s*,\s*"[^"]*")+)$', r"= [\1]", line)


def _plain_number(line: str) -> str:
    if number := re.fullmatch(r"([^=]+=\s*)(0\d+|[1-9]\d{0,2}(?:,\d{3})+)", line):
        return f"{number[1]}{int(number[2].replace(',', ''))}"
    return line


def _joined_name(line: str) -> str:
    name = r"(^\[*|[{,] ?)\s*([\w.-]+(?:[ \t]+[\w.-]+)+)(?=\s*[\]=])"
    return re.sub(name, lambda found: found[1] + ids.to_id(found[2]), line)


def _quoted_name(line: str) -> str:
    name = r"^(\[*(?:[\w-]+\.)*)([\w'’ -]*[^\x00-\x26\x28-\x7f][\w'’-]*)(?=\s*[\]=])"
    return re.sub(name, r'\1"\2"', line)


def _truth(line: str) -> str:
    return re.sub(
        rf"(?i)(?<==)\s*({'|'.join(_TRUTH)})(?=\s*([#,}}]|$))", lambda found: f" {_TRUTH[found[1].lower()]}", line
    )


def _quoted_words(line: str) -> str:
    if listed := re.fullmatch(r"([^=]+=\s*)\[([^\"\[\]]+)\]\s*(#.*)?", line):
        return listed[1] + "[" + ", ".join(f'"{word.strip()}"' for word in listed[2].split(",") if word.strip()) + "]"
    if "=" not in line:
        return re.sub(r"^([^\W\d][\w ]*),$", r'"\1",', line)
    return re.sub(r"=\s*(?!(?:true|false)\b)([^\W\d][^\"#=]*?)\s*(#.*)?$", r'= "\1"', line)


def _closed(line: str) -> str:
    return line + '"' * (line.count('"') % 2) + "]" * (line.count("[") - line.count("]")) * line.startswith("[")


_CORRECTIONS = (
    ("it has a no-break or invisible space, as text copied from a web page may", _plain_spaces),
    ("quotation marks must be straight, not curly", _straight_quotes),
    ("a comment begins with #", lambda line: re.sub(r"(^|\s)(//|;)", r"\1#", line, count=1)),
    ("a name and its value are joined by =", _equals),
    ("a name cannot have a space in it", _joined_name),
    ("a name with an accent or an apostrophe needs quotation marks", _quoted_name),
    ("the two answers are true and false, in small letters", _truth),
    ("a minus sign must be a plain hyphen", lambda line: re.sub(r"[−–](?=\d)", "-", line)),
    ("a comma does not end a line", lambda line: line.removesuffix(",") if "=" in line else line),
    ("a path is written with /", lambda line: re.sub(r'\\+(?!")', "/", line)),
    ("an apostrophe needs double quotation marks round it", lambda line: re.sub(r"= *'(.*'.*)'$", r'= "\1"', line)),
    ("a list needs square brackets", _bracketed),
    ("a number has no comma and no leading zero", _plain_number),
    ("words need quotation marks", _quoted_words),
    ("a quotation mark or a bracket is not closed", _closed),
)
