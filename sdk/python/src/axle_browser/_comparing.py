"""How an expectation compares what it wants with what axle has read."""

import re
from collections.abc import Callable
from typing import TypeAlias
from urllib.parse import unquote, urlsplit

from ._source import Words

__tracebackhide__ = True

Finding: TypeAlias = tuple[bool | None, str]
"""Whether it holds, and what is there. None, for nothing to judge, satisfies neither a claim nor its opposite."""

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


def judge_texts(texts: list[str], tests: list[Callable[[str], bool]], part: bool) -> bool | None:
    found = 0
    for text in texts:
        found += found < len(tests) and tests[found](text)
    if found == len(tests) and (part or found == len(texts)):
        return True
    return None if any(MASK in text for text in texts) else False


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
