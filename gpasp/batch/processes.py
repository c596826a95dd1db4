"""Worker processes. Only killing a process can stop clingo's grounder."""

import multiprocessing
import os
import signal
import sys
import threading
import time
from collections import deque
from multiprocessing.connection import Connection, wait
from typing import Any

from gpasp.batch.jobs import Failure, Job, Task

# How long after its deadline a task may take to hand in what it has established.
_GRACE = 0.5
# clingo keeps a little memory of every puzzle, so a worker retires after so many.
_MOST_TASKS = 1000


class Worker:
    def __init__(self, context: Any) -> None:
        self.connection, theirs = context.Pipe()
        self.process = context.Process(target=_serve, args=(theirs,), daemon=True)
        self.process.start()
        theirs.close()
        self.job: Job | None = None
        self._tasks = 0
        self._started, self._timeout = 0.0, float("inf")
        self._receive()  # Start-up is not part of the first task's time.

    def start(self, job: Job, task: Task) -> None:
        self.job, self._started, self._timeout = job, time.monotonic(), task.timeout or float("inf")
        try:
            self.connection.send(task)
        except OSError:
            self.process.kill()

    def result(self, readable: bool) -> Any:
        """The task's result or Failure, or None while it runs."""
        seconds = time.monotonic() - self._started
        if readable and (result := self._receive()) is not None:
            self._tasks += 1
            if self._tasks == _MOST_TASKS:
                self.stop()
            return result
        if not readable and seconds < self._timeout + _GRACE:
            return None
        self.stop()
        if readable:
            return Failure(f"the worker crashed with exit code {self.process.exitcode}", seconds=seconds)
        return Failure("timed out", True, seconds)

    def stop(self) -> None:
        self.process.kill()
        self.process.join()
        self.connection.close()

    def _receive(self) -> Any:
        try:
            return self.connection.recv()
        except (EOFError, OSError):
            return None


class Processes:
    """Up to `size` workers, started as they are needed and replaced when they die."""

    def __init__(self, size: int, start_method: str = "fork" if sys.platform == "linux" else "spawn") -> None:
        self._size, self._context = size, multiprocessing.get_context(start_method)
        self._workers: list[Worker] = []
        self._waiting: deque[tuple[Job, Task]] = deque()

    def has_room(self) -> bool:
        # With several workers, a task stands ready for each, so that none idles while a file is read.
        return len(self._busy()) + len(self._waiting) < 2 * self._size - 1

    def submit(self, job: Job, task: Task) -> None:
        self._waiting.append((job, task))
        self._dispatch()

    def collect(self, wait_seconds: float) -> list[Job]:
        busy = self._busy()
        readable = wait([worker.connection for worker in busy], wait_seconds) if busy else []
        finished = []
        for worker in busy:
            if worker.job and (result := worker.result(worker.connection in readable)) is not None:
                worker.job.result = result
                finished.append(worker.job)
                worker.job = None
        self._dispatch()
        return finished

    def close(self) -> None:
        for worker in self._workers:
            worker.stop()

    def _busy(self) -> list[Worker]:
        return [worker for worker in self._workers if worker.job]

    def _dispatch(self) -> None:
        while self._waiting and len(self._busy()) < self._size:
            self._workers = [worker for worker in self._workers if worker.job or worker.process.is_alive()]
            if all(worker.job for worker in self._workers):
                self._workers.append(Worker(self._context))
            next(worker for worker in self._workers if not worker.job).start(*self._waiting.popleft())


def _serve(connection: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    try:
        connection.send("ready")
        while True:
            connection.send(connection.recv().run())
    except (EOFError, OSError):
        os._exit(0)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
