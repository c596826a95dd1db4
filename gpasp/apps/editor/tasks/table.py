"""The tasks by name. Each takes a desk and its request, and yields reports."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from gpasp.apps.editor.messages import Signals
from gpasp.apps.editor.tasks import (
    advice,
    beginning,
    carrying,
    gallery,
    importing,
    making,
    playing,
    rounds,
    setting,
    sharing,
    verdict,
)
from gpasp.apps.editor.tasks.desk import NO_MEMORY, Desk, Setup, shipped
from gpasp.studio.generation.causes import Impossible
from gpasp.text.errors import InputError, OutOfTime

_ALL: tuple[Callable[[Desk, Any], Iterator[Any]], ...] = (
    *(gallery.gallery, gallery.modifiers, gallery.reference, beginning.form, beginning.new, importing.split),
    *(setting.view, setting.edit, verdict.verdict, carrying.carry, carrying.take_over),
    *(making.complete, making.generate, making.another, making.adopt),
    *(playing.pens, advice.draw, advice.finished, advice.hint, advice.check, advice.walk),
    *(rounds.cover, rounds.head, rounds.score, rounds.line_up, sharing.link, sharing.picture, sharing.booklet),
)
TASKS = {task.__name__: task for task in _ALL}

# Workers are forked after this, and so start with every header parsed.
with suppress(InputError):  # The search for an unknown name reads them all.
    shipped().genre("(none)")


def perform(setup: Setup, tell: Callable[[Signals], None], task: str, request: Any) -> None:
    try:
        for report in TASKS[task](Desk(setup, request, tell), request):
            tell(report)
    except InputError as error:
        tell({"error": setup.fault(error)})
    except Impossible as reason:
        tell({"error": {"cause": str(reason)}})
    except OutOfTime:
        tell({"error": {"cause": setup.too_long}})
    except MemoryError:
        tell({"error": {"cause": NO_MEMORY}})
    except Exception as error:  # The page must hear of it, and the worker can go on.
        tell({"error": {"cause": f"the editor could not do this: {error!r}"}})
