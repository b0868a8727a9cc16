# Code generated from _async/__init__.py by `deno task generate`. DO NOT EDIT.
"""The API, written once for asyncio. The blocking one is generated from it."""
