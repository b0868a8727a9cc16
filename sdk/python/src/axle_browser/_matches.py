"""Reading what axle says of the elements that a target matches."""

from ._errors import no_single_match
from .types import MatchInfo

__tracebackhide__ = True

STATE_FIELDS = [".checked", ".disabled", ".readOnly", ".isContentEditable"]
"""A hidden element has no states in the accessibility tree, so these are read too."""


def field(match: MatchInfo, name: str) -> str | None:
    return match.get("fields", {}).get(name)


def is_visible(match: MatchInfo) -> bool:
    return "hidden" not in match["states"]


def is_enabled(match: MatchInfo) -> bool:
    marks = (field(match, ".disabled"), match["attributes"].get("aria-disabled"))
    return "disabled" not in match["states"] and "true" not in marks


def is_editable(match: MatchInfo) -> bool:
    is_field = match["tag"] in ("input", "textarea", "select") or field(match, ".isContentEditable") == "true"
    is_locked = "readonly" in match["states"] or field(match, ".readOnly") == "true"
    return is_field and is_enabled(match) and not is_locked


def _is_box(match: MatchInfo) -> bool:
    return match["tag"] == "input" and match["attributes"].get("type", "").lower() in ("checkbox", "radio")


def is_checkable(match: MatchInfo) -> bool:
    has_role = match["role"].endswith(("checkbox", "radio", "switch"))
    return has_role or _is_box(match) or "aria-checked" in match["attributes"]


def is_checked(match: MatchInfo) -> bool:
    if _is_box(match):
        return field(match, ".checked") == "true"
    return "checked" in match["states"] or match["attributes"].get("aria-checked") == "true"


def candidates_in(matches: list[MatchInfo]) -> list[MatchInfo]:
    """As for an action, hidden matches count only where none is visible."""
    return list(filter(is_visible, matches)) or matches


def option_name(options: list[MatchInfo], key: str, wanted: str | int) -> str | None:
    """The text by which `browser_select`, which tries labels before values, takes this option and no other."""
    labels, values = ([field(it, name) or "" for it in options] for name in (".label", ".value"))
    if key == "label":
        alike = (it for it in labels if it.lower().split() == str(wanted).lower().split())
        # A list may fetch its options once it is opened.
        return str(wanted) if wanted in labels else next(alike, None if wanted in values else str(wanted))
    for index, (label, value) in enumerate(zip(labels, values, strict=True)):
        if wanted == (index if key == "index" else value):
            return value if value and value not in labels else label
    return None


def choose(element: object, matches: list[MatchInfo]) -> MatchInfo:
    candidates = candidates_in(matches)
    if len(candidates) != 1:
        hint = "Narrow it with filter, or use first, nth or all" if candidates else "Look at the page"
        raise no_single_match(len(candidates), element, hint)
    return candidates[0]
