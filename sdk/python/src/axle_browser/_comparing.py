"""How an expectation compares what it wants with what axle has read."""

import re
from collections.abc import Callable
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from ._source import Words

__tracebackhide__ = True


class Finding(NamedTuple):
    holds: bool | None
    """None, for nothing to judge, satisfies neither a claim nor its opposite."""
    actual: str
    is_secret: bool = False
    """What is there is masked or withheld, so what was expected may be a secret too."""
    missed: Words | None = None
    """The first item of a list that was not found."""


SECRET = Finding(None, "its value is secret", True)

MASK = "•••"
"""What stands for a secret in all that axle gives."""

SHOWN_CHARS = 500


def squash(text: str) -> str:
    return " ".join(text.split())


def shown(value: object) -> str:
    text = repr(value)
    return text if len(text) <= SHOWN_CHARS else f"{text[:SHOWN_CHARS]}…"


def text_test(
    wanted: Words, *, ignore_case: bool = False, part: bool = False, loose: bool = False
) -> Callable[[str], bool]:
    """`part`: a text may be only some of what is there. `loose`: runs of spaces count as one."""
    tidy = squash if loose else str
    flags = re.IGNORECASE if ignore_case else 0
    if isinstance(wanted, re.Pattern):
        find = re.compile(wanted.pattern, wanted.flags | flags).search
    elif not isinstance(wanted, str):
        raise TypeError(f"Cannot expect {shown(wanted)}: give a text or a pattern")
    elif part and not wanted.strip():
        raise ValueError(f"Cannot expect {shown(wanted)}: every text contains it")
    else:
        plain = re.compile(re.escape(tidy(wanted)), flags)
        find = plain.search if part else plain.fullmatch
    return lambda actual: find(tidy(actual)) is not None


def finding_of(holds: bool, text: str, whole: Words | None = None, actual: str = "") -> Finding:
    """What does not hold of a masked text may hold of the real one. `whole` is all that it would have to be."""
    actual = actual or f"it is {shown(text)}"
    if holds or MASK not in text:
        return Finding(holds, actual, MASK in text)
    if isinstance(whole, str) and not re.fullmatch("(?is)" + ".*".join(map(re.escape, text.split(MASK))), whole):
        return Finding(False, actual, True)
    return Finding(None, f"{actual}, where a secret is masked that may match", True)


def first_miss(texts: list[str], tests: list[Callable[[str], bool]], part: bool) -> tuple[int, str] | None:
    """The first item of a list that is not as wanted, and what is there."""
    found = 0
    for text in texts:
        fits = found < len(tests) and tests[found](text)
        if not fits and not part:
            return found, f"item {found + 1} of {len(texts)} reads {shown(text)}"
        found += fits
    if found == len(tests):
        return None
    if part:
        return found, f"item {found + 1} is not found, in order, in {shown(texts)}"
    return found, f"there is no item {found + 1}"


def address_test(wanted: Words, is_not: bool) -> Callable[[str], bool]:
    if not isinstance(wanted, str):
        return text_test(wanted)
    is_address = re.match(r"/|\w[\w+.-]*://|(about|data|blob):", wanted)
    if not is_address or (is_not and "*" in wanted):
        raise ValueError(f"No address is {shown(wanted)}: give a whole one, a path that starts with /, or re.compile")

    def test(actual: str) -> bool:
        own = re.sub(r"^\w+://[^/]*", "", actual) if wanted.startswith("/") else actual
        return unquote(own) == unquote(wanted) or (own == f"{wanted}/" and urlsplit(actual).path == "/")

    return test
