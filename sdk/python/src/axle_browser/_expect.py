import sys
from typing import overload

from . import _unchecked as unchecked
from ._async.element import AsyncElement
from ._async.expectation import AsyncElementExpectation, AsyncPageExpectation
from ._async.page import AsyncFrame
from ._sync.element import Element
from ._sync.expectation import ElementExpectation, PageExpectation
from ._sync.page import Frame
from .types import Json

__tracebackhide__ = True

KINDS = {
    Frame: PageExpectation,
    Element: ElementExpectation,
    AsyncFrame: AsyncPageExpectation,
    AsyncElement: AsyncElementExpectation,
}


@overload
def expect(subject: Frame, message: str = "") -> PageExpectation: ...
@overload
def expect(subject: Element[Json], message: str = "") -> ElementExpectation: ...
@overload
def expect(subject: AsyncFrame, message: str = "") -> AsyncPageExpectation: ...
@overload
def expect(subject: AsyncElement[Json], message: str = "") -> AsyncElementExpectation: ...
def expect(subject: object, message: str = "") -> object:
    """An expectation of a page or an element, which is tried for 5 s. `message` leads its failure."""
    for kind, make in KINDS.items():
        if isinstance(subject, kind):
            made = make(subject, message)
            caller, browser = sys._getframe(1), made._tab.browser
            unchecked.places[made] = (f"{caller.f_code.co_filename}:{caller.f_lineno}", (browser, browser._client))
            return made
    raise TypeError(f"expect takes a page or a locator, and not a {type(subject).__name__}. Use assert for a value")
