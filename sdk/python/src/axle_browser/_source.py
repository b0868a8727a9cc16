"""Python values as JavaScript source: the links of a locator's chain, and the calls of `evaluate`."""

import json
import re
from typing import TypeAlias

Words: TypeAlias = str | re.Pattern[str]
"""Part of a text, in any case, or a pattern."""

NOTHING = object()
"""No argument, where None is JavaScript's null."""

FLAGS = {re.IGNORECASE: "i", re.MULTILINE: "m", re.DOTALL: "s"}
# JavaScript would take these for plain letters, or would not match "é" with them, and say nothing.
WORD = r"\p{L}\p{N}_"
EDGE = f"(?:(?<=[{WORD}])(?![{WORD}])|(?<![{WORD}])(?=[{WORD}]))"
IN_SET = {r"\w": WORD, r"\d": r"\p{Nd}"}
OUTSIDE = {
    r"\w": f"[{WORD}]",
    r"\W": f"[^{WORD}]",
    r"\d": r"\p{Nd}",
    r"\D": r"\P{Nd}",
    r"\b": EDGE,
    r"\B": f"(?!{EDGE})",
}
RESPELT = {r"\A": "(?<![^])", r"\Z": "(?![^])", "(?P<": "(?<", "{": r"\{", "}": r"\}", "]": r"\]", "/": r"\/"}
PART = re.compile(r"\\.|\[\^?\]?(?:\\.|[^\]\\])*\]|\(\?P<|\(\?P=\w+\)|\(\?[aimsu]+\)|\{(?:\d+|\d*,\d*)\}|.", re.DOTALL)


class Chain(str):
    """A locator's chain, which is source already."""


def _escape(part: str) -> str:
    """Under the u flag, a backslash may stand only before a letter or a sign with a meaning."""
    return f"\\u{{{ord(part[-1]):x}}}" if re.fullmatch(r"\\[^a-zA-Z0-9.()\[\]?*+$^|]|[\]\n]", part) else part


def _part(part: str, is_ascii: bool) -> str:
    if part.startswith("["):
        sets = {} if is_ascii else IN_SET
        return "[" + re.sub(r"(?s)\\.|.", lambda it: sets.get(it[0]) or _escape(it[0]), part[1:-1]) + "]"
    if part.startswith("(?P="):
        return f"\\k<{part[4:-1]}>"
    if part.startswith("(?") and part.endswith(")"):
        return ""
    if part in OUTSIDE and not is_ascii:
        return OUTSIDE[part]
    return RESPELT.get(part) or _escape(part).replace("{,", "{0,")


def _pattern(pattern: re.Pattern[str]) -> str:
    if pattern.flags & re.VERBOSE:
        raise ValueError("A page cannot run a pattern with re.VERBOSE")
    source = "".join(_part(it, bool(pattern.flags & re.ASCII)) for it in PART.findall(pattern.pattern))
    return f"/{source or '(?:)'}/{''.join(letter for flag, letter in FLAGS.items() if pattern.flags & flag)}u"


def literal(value: object) -> str:
    if isinstance(value, Chain):
        return value
    if isinstance(value, re.Pattern):
        return _pattern(value)
    return json.dumps(value, ensure_ascii=False, allow_nan=False)


def link_of(method: str, /, *arguments: object, **options: object) -> str:
    if None in arguments:
        raise TypeError(f"{method} cannot look for None")
    named = [f"{name}={literal(value)}" for name, value in options.items() if value is not None]
    return f"{method}({', '.join([*map(literal, arguments), *named])})"


def call_of(function: str, arg: object, *first: str) -> str:
    """The source of a call, or with nothing to give it the source as it is. `first` is source too."""
    given = [*first] if arg is NOTHING else [*first, f"JSON.parse({json.dumps(json.dumps(arg, allow_nan=False))})"]
    return f"({function.strip().rstrip(';')}\n)({', '.join(given)})" if given else function
