"""The tool call that each action of `BrowserAutomation` stands for."""

from collections.abc import Callable, Mapping
from typing import NamedTuple
from urllib.parse import quote_plus

from ._errors import AxleError
from .types import Json

SEARCH_URL = "https://duckduckgo.com/?q={query}"
SCROLL = 700
LONGEST_WAIT = 120
OPTIONS = "(it) => [...it.options].map(({ index, text, value, selected }) => ({ index, text, value, selected }))"


class Call(NamedTuple):
    tool: str
    arguments: Mapping[str, object]
    observes: bool = True


def _wait(seconds: float = 3) -> Call:
    if not 0 <= seconds <= LONGEST_WAIT:
        raise ValueError(f"seconds must be from 0 to {LONGEST_WAIT}")
    ms = round(seconds * 1000)
    return Call("browser_wait", {"ms": ms, "timeout_ms": ms + 30_000})


# What an action does not name, such as ref and selector, goes to the tool, which checks it.
ACTIONS: dict[str, Callable[..., Call]] = {
    "go_to_url": lambda url, **more: Call("browser_navigate", {"url": url, **more}),
    "web_search": lambda query, engine: Call("browser_navigate", {"url": engine.replace("{query}", quote_plus(query))}),
    "go_back": lambda: Call("browser_navigate", {"action": "back"}),
    "refresh": lambda: Call("browser_navigate", {"action": "reload"}),
    "open_tab": lambda url=None: Call("browser_tabs", {"action": "new", "url": url}),
    "switch_tab": lambda target_id: Call("browser_tabs", {"action": "switch", "tab": target_id}),
    "close_tab": lambda target_id=None: Call("browser_tabs", {"action": "close", "tab": target_id}),
    "click_element": lambda **more: Call("browser_click", more),
    "input_text": lambda **more: Call("browser_fill", more),
    "select_dropdown_option": lambda text, **more: Call("browser_select", {"values": [text], **more}),
    "get_dropdown_options": lambda **more: Call("browser_evaluate", {"expression": OPTIONS, **more}, False),
    "scroll_down": lambda scroll_amount=SCROLL, **more: Call("browser_scroll", {"dy": abs(scroll_amount), **more}),
    "scroll_up": lambda scroll_amount=SCROLL, **more: Call("browser_scroll", {"dy": -abs(scroll_amount), **more}),
    "scroll_to_text": lambda text, **more: Call("browser_scroll", {"until": text, **more}),
    "send_keys": lambda keys, **more: Call("browser_press", {"key": keys, **more}),
    "extract_content": lambda goal=None, **more: Call("browser_read", more, False),
    "snapshot": lambda arguments=(), **more: Call("browser_snapshot", dict(arguments, **more), False),
    "query": lambda arguments=(), **more: Call("browser_query", dict(arguments, **more), False),
    "wait": _wait,
    "profiles": lambda: Call("profiles_list", {}, False),
    "tools": lambda: Call("rpc.discover", {}, False),
    "mcp_call": lambda tool_name, arguments=(): Call(tool_name, dict(arguments), False),
}


def call_of(action: str, arguments: Mapping[str, Json], search_url: str) -> Call:
    if action not in ACTIONS:
        raise AxleError(f"There is no action {action!r}", "INVALID_PARAMETER", f"Use one of {', '.join(ACTIONS)}")
    # Frameworks pass every argument of their schema, with None for those not used.
    given = {key: value for key, value in arguments.items() if value is not None}
    if "index" in given or "tab_id" in given:
        raise AxleError("Cannot go by a number", "INVALID_PARAMETER", "Give an observed ref, selector or target_id")
    if action == "web_search":
        given["engine"] = search_url
    try:
        return ACTIONS[action](**given)
    except (TypeError, ValueError) as error:
        why = str(error).removeprefix("<lambda>() ")
        raise AxleError(f"Cannot {action}: {why}", "INVALID_PARAMETER", "Check the action's arguments") from error
