"""The scenario that every SDK runs, and what else the connection must withstand."""

import asyncio
import os
import signal
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from axle_browser import AsyncAxle, Axle, AxleError

NAME = "Zoë 😀"


def fails(code, outcome, call, *args, **kwargs):
    with pytest.raises(AxleError) as caught:
        call(*args, **kwargs)
    assert (caught.value.code, caught.value.outcome) == (code, outcome)
    assert caught.value.hint


def test_blocking(site):
    with Axle() as first:
        session = first.start(first.create_profile("Blocking")["profileId"], headless=True)
        session.goto(f"{site}/greeter.html")
        refs = {it["name"]: it["ref"] for it in session.snapshot()["elements"]}
        session.fill(ref=refs["Name"], text=NAME)
        assert f"Hello, {NAME}" in str(session.click(ref=refs["Greet"])["diff"])
        fails("ELEMENT_NOT_FOUND", "not_done", session.click, "#nothing", timeout_ms=500)
        session.detach()
    fails("CLIENT_CLOSED", "not_done", first.sessions)

    with Axle() as second:
        session = second.attach(session.session_id)
        session.click(ref=refs["Greet"])
        assert session.evaluate("greetings") == 2
        with pytest.raises(AxleError, match="TIMEOUT"):
            session.wait(text="never", timeout_ms=600_000, timeout=0.2)
        threading.Timer(0.3, os.kill, [os.getpid(), signal.SIGINT]).start()
        previous = signal.signal(signal.SIGINT, signal.default_int_handler)
        with pytest.raises(KeyboardInterrupt):
            session.wait(text="never", timeout_ms=600_000)
        signal.signal(signal.SIGINT, previous)
        # A wait that still ran would hold this call in the tab's queue.
        assert session.evaluate("greetings", timeout=30) == 2
        session.close()
        fails("SESSION_NOT_FOUND", "not_done", session.read)

    with Axle(private=True) as doomed:
        doomed.runtime_info()
        threading.Timer(0.5, os.kill, [doomed.pid, signal.SIGKILL]).start()
        fails("DISCONNECTED", "unknown", doomed.browser_wait, ms=20_000)
        fails("DISCONNECTED", "not_done", doomed.runtime_info)


def test_asyncio(site):
    async def scenario():
        async with AsyncAxle() as first:
            session = await first.start((await first.create_profile("Asyncio"))["profileId"], headless=True)
            await session.goto(f"{site}/greeter.html")
            snapshot = await session.page.observe()
            await snapshot.one(role="textbox", name="Name").fill(NAME)
            greet = snapshot.one(role="button", name="Greet")
            assert f"Hello, {NAME}" in str((await greet.click()).evidence["diff"])
            with pytest.raises(AxleError, match="ELEMENT_NOT_FOUND") as caught:
                await session.click("#nothing", timeout_ms=500)
            assert caught.value.hint and caught.value.outcome == "not_done"
            await session.detach()

        async with AsyncAxle() as second:
            session = await second.attach(session.session_id)
            await session.click(ref=greet.id)
            with pytest.raises(asyncio.TimeoutError):
                await asyncio.wait_for(session.wait(text="never", timeout_ms=600_000), 0.2)
            with pytest.raises(AxleError, match="TIMEOUT"):
                await session.wait(text="never", timeout_ms=600_000, timeout=0.2)
            assert await session.evaluate("greetings", timeout=30) == 2
            await session.close()
            with pytest.raises(AxleError, match="SESSION_NOT_FOUND"):
                await session.read()

        async with AsyncAxle(private=True) as doomed:
            await doomed.runtime_info()
            asyncio.get_running_loop().call_later(0.5, os.kill, doomed.pid, signal.SIGKILL)
            with pytest.raises(AxleError, match="DISCONNECTED") as caught:
                await doomed.browser_wait(ms=20_000)
            assert caught.value.outcome == "unknown"

    asyncio.run(scenario())


def test_threads_and_large_messages(browser):
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(lambda n: browser.evaluate(f"{n} * 2"), range(24))) == list(range(0, 48, 2))
    assert browser.evaluate("'é😀'.repeat(500000)") == "é😀" * 500_000
    assert browser.evaluate(f"'{'é' * 90_000}'.length") == 90_000


def test_failures_to_start(tmp_path):
    fails("START_FAILED", "not_done", Axle, executable=tmp_path / "missing")
    with Axle(args=["--no-such-flag"]) as client:
        fails("START_FAILED", "not_done", client.sessions)
    with pytest.raises(TypeError):
        Axle(file_roots=str(tmp_path))


def test_a_noisy_wrapper(tmp_path):
    wrapper = tmp_path / "wrapper"
    wrapper.write_text(
        f"#!{sys.executable}\nimport os, sys\nprint('hello', flush=True)\nprint('x' * 10**6, file=sys.stderr, flush=True)\n"
        "os.execv(os.environ['AXLE_EXECUTABLE'], sys.argv)"
    )
    wrapper.chmod(0o755)
    with Axle(executable=wrapper, private=True, timeout=30) as client:
        assert client.runtime_info()["version"]
