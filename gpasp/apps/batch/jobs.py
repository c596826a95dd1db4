"""Units of work, and what all ways of running them have in common."""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Protocol

from gpasp.model.genre import Genre
from gpasp.solve.engine import Limits
from gpasp.text.errors import InputError, OutOfTime

# Errors that may be the machine's fault, so `--resume` tries their puzzles again.
CRASHED, LOST = "the worker crashed", "every Dask worker that took this puzzle died"


@dataclass(frozen=True)
class Work:
    """One subject of a command. `label` opens its record, and `source` tells it from every other."""

    subject: Any
    label: dict[str, Any]
    source: str
    genre: Genre | None
    seconds: float = 0.0
    alike: int | None = None
    is_foreign: bool = False


@dataclass(frozen=True)
class Failure:
    cause: str
    timed_out: bool = False
    seconds: float = 0.0


@dataclass(frozen=True)
class Task:
    """A call that can be sent to another process. The function gets `Limits` after its own arguments."""

    function: Callable[..., Any]
    arguments: tuple[Any, ...]
    timeout: float | None = None
    threads: int = 1
    alike: int | None = None
    spare_core: bool = False

    def run(self) -> Any:
        started = time.perf_counter()
        try:
            limits = Limits.starting_now(self.timeout, self.threads, self.alike, self.spare_core)
            return self.function(*self.arguments, limits)
        except OutOfTime:
            cause = ""
        except InputError as error:
            cause = str(error)
        except MemoryError:
            cause = "ran out of memory"
        except Exception as error:  # A fault of ours must not end a batch of thousands.
            cause = f"internal error: {error!r}"
        return Failure(cause or "timed out", not cause, time.perf_counter() - started)


@dataclass(eq=False)
class Job:
    """A task and its result; `subject` is the caller's own. A job with no task has its result from the start."""

    subject: Any
    task: Task | None
    result: Any = None


class Runner(Protocol):
    def has_room(self) -> bool: ...

    def submit(self, job: Job, task: Task) -> None: ...

    def collect(self, wait_seconds: float) -> list[Job]:
        """The jobs that got their result, after waiting at most so long for one."""

    def close(self) -> None: ...


class LoneThread:
    """Runs one task without the cost of a process. Grounding ignores Ctrl-C, so it stays off the main thread."""

    def __init__(self) -> None:
        self._running: list[tuple[Job, threading.Thread]] = []

    def has_room(self) -> bool:
        return not self._running

    def submit(self, job: Job, task: Task) -> None:
        thread = threading.Thread(target=lambda: setattr(job, "result", task.run()), daemon=True)
        thread.start()
        self._running.append((job, thread))

    def collect(self, wait_seconds: float) -> list[Job]:
        for _, thread in self._running:
            thread.join(wait_seconds)
            if not thread.is_alive():
                return [self._running.pop()[0]]
        return []

    def close(self) -> None:
        """The thread ends with the process."""
