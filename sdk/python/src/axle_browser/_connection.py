"""JSON-RPC with one axle process, from any thread. It never sends a call twice."""

import atexit
import contextlib
import itertools
import json
import os
import queue
import subprocess
import threading
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from typing import IO, TypeAlias

from ._errors import AxleError, Outcome, start_failed
from ._options import ClientOptions, command_of
from .types import Json

Answer: TypeAlias = dict[str, Json] | AxleError

EXIT_SECONDS = 15
STDERR_KEPT = 2000
CREATE_NEW_PROCESS_GROUP = 0x200


def _line(**message: object) -> bytes:
    return json.dumps({"jsonrpc": "2.0", **message}, allow_nan=False, default=os.fspath).encode() + b"\n"


class Connection:
    def __init__(self, options: ClientOptions) -> None:
        command = command_of(options)
        self._executable = command[0]
        try:
            self._child = child = subprocess.Popen(
                command,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                cwd=options.get("cwd"),
                env={**os.environ, **(options.get("env") or {})},
                # Ctrl-C at a terminal must cancel one call, not end axle.
                start_new_session=True,
                creationflags=CREATE_NEW_PROCESS_GROUP if os.name == "nt" else 0,
            )
        except OSError as error:
            raise start_failed(self._executable, str(error)) from error
        self.pid = child.pid
        self._lock = threading.RLock()
        self._ids = itertools.count(1)
        self._open: dict[int, Future[Answer]] = {}
        self._over: Callable[[Outcome], AxleError] | None = None
        self._outbox: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        self._stderr = b""
        self._drainer = threading.Thread(target=self._drain, args=[child.stderr], daemon=True)
        self._reader = threading.Thread(target=self._read, args=[child.stdout], daemon=True)
        self._drainer.start()
        self._reader.start()
        # With a thread for writing, a full pipe blocks no event loop and an interrupt tears no line.
        threading.Thread(target=self._write, args=[child.stdin], daemon=True).start()
        atexit.register(self.close)

    def send(self, method: str, params: Mapping[str, object]) -> tuple[int, Future[Answer]]:
        answer: Future[Answer] = Future()
        # Only axle can cancel it from here on.
        answer.set_running_or_notify_cancel()
        with self._lock:
            if self._over:
                raise self._over("not_done")
            call = next(self._ids)
            line = _line(id=call, method=method, params=params)
            self._open[call] = answer
            self._outbox.put(line)
        return call, answer

    def cancel(self, call: int) -> None:
        self.notify("$/cancelRequest", id=call)

    def notify(self, method: str, **params: object) -> None:
        self._outbox.put(_line(method=method, params=params))

    def close(self) -> None:
        """Cancels what is running, and returns once axle has let go of its sessions and exited."""
        atexit.unregister(self.close)
        with self._lock:
            self._over = self._over or (
                lambda outcome: AxleError("The client has been closed", "CLIENT_CLOSED", "Start a new client", outcome)
            )
            for call in self._open:
                self.cancel(call)
            self._outbox.put(None)
        self._reader.join(EXIT_SECONDS)
        if self._reader.is_alive():
            self._child.kill()
            self._reader.join(EXIT_SECONDS)

    def _write(self, stdin: IO[bytes]) -> None:
        # A broken pipe is reported by the exit that caused it.
        with contextlib.suppress(OSError), stdin:
            while line := self._outbox.get():
                stdin.write(line)
                stdin.flush()

    def _drain(self, stderr: IO[bytes]) -> None:
        with stderr:
            while chunk := os.read(stderr.fileno(), 65536):
                self._stderr = (self._stderr + chunk)[-STDERR_KEPT:]

    def _read(self, stdout: IO[bytes]) -> None:
        answered = False
        with stdout:
            for line in stdout:
                try:
                    answer = json.loads(line)
                    with self._lock:
                        waiting = self._open.pop(answer["id"])
                except (ValueError, KeyError, TypeError, RecursionError):
                    # A wrapper script may print a line of its own.
                    continue
                answered = True
                waiting.set_result(answer)
        self._end(answered)

    def _end(self, answered: bool) -> None:
        status = self._child.wait()
        self._drainer.join(1)
        why = self._stderr.decode(errors="replace").strip() or f"status {status}"

        def exited(outcome: Outcome) -> AxleError:
            # It exits with 2 for a wrong flag, before it reads any call.
            if status == 2 and not answered:
                return start_failed(self._executable, why)
            return AxleError(f"axle has exited: {why}", "DISCONNECTED", "Start a new client", outcome)

        with self._lock:
            over = self._over = self._over or exited
            unanswered, self._open = self._open, {}
        self._outbox.put(None)
        for waiting in unanswered.values():
            waiting.set_result(over("unknown"))
