"""Processes that run one task at a time and report as they go. Only killing one can stop clingo's grounder."""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Any

from gpasp.apps.editor.messages import Signals
from gpasp.apps.editor.tasks.desk import NO_MEMORY, Setup

_MOST_BUSY, _MOST_IDLE, _MOST_TASKS = 6, 3, 300
# How long after its deadline a task may take to hand in what it has established.
_GRACE = 1.0


class _Worker:
    def __init__(self, context: Any, setup: Setup) -> None:
        self.pipe, theirs = context.Pipe()
        self.tasks, self._process = 0, context.Process(target=_serve, args=(theirs, setup), daemon=True)
        self._process.start()
        theirs.close()

    def kill(self) -> None:
        self._process.kill()
        self.pipe.close()


class Workers:
    def __init__(self, setup: Setup) -> None:
        # A fork server has everything loaded, so a killed worker is replaced within milliseconds.
        self._context = multiprocessing.get_context("spawn" if sys.platform == "win32" else "forkserver")
        self._context.set_forkserver_preload(["gpasp.apps.editor.tasks.table"])
        self._setup, self._room = setup, asyncio.Semaphore(_MOST_BUSY)
        self._idle = [_Worker(self._context, setup)]

    async def run(self, task: str, request: object) -> AsyncIterator[Signals | None]:
        """The task's reports, and None now and then while it works. To stop listening is to cancel it."""
        async with self._room:
            worker = self._idle.pop() if self._idle else _Worker(self._context, self._setup)
            deadline, finished = time.monotonic() + self._setup.seconds + _GRACE, False
            try:
                worker.pipe.send((task, request))
                # The next change should find a worker waiting.
                self._idle = self._idle or [_Worker(self._context, self._setup)]
                while not finished and time.monotonic() < deadline:
                    if not await asyncio.to_thread(worker.pipe.poll, 0.1):
                        yield None
                    elif not (finished := (report := worker.pipe.recv()) is None):
                        if "progress" in report:
                            deadline = time.monotonic() + self._setup.seconds + _GRACE
                        yield report
                if not finished:
                    yield {"error": {"cause": self._setup.too_long}}
            except (EOFError, OSError):
                yield {"error": {"cause": f"the solver stopped; most likely {NO_MEMORY}"}}
            finally:
                worker.tasks += 1
                # clingo keeps a little memory of every puzzle, so a worker retires in time.
                if finished and len(self._idle) < _MOST_IDLE and worker.tasks < _MOST_TASKS:
                    self._idle.append(worker)
                else:
                    worker.kill()


def _serve(pipe: Any, setup: Setup) -> None:
    from gpasp.apps.editor.tasks.table import perform

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    if sys.platform == "linux":
        import resource

        with suppress(ValueError):  # The user's own limit is lower.
            resource.setrlimit(resource.RLIMIT_DATA, (setup.megabytes << 20,) * 2)
    with suppress(EOFError, OSError):
        while True:
            perform(setup, pipe.send, *pipe.recv())
            pipe.send(None)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
