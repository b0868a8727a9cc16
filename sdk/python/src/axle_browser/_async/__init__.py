"""The API, written once for asyncio. The blocking one is generated from it."""
