"""The HTTP side: the page's files, the folder's files, and tasks whose reports come as JSON Lines."""

import json
import mimetypes
import secrets
import signal
import socket
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import ExitStack
from pathlib import Path

import uvicorn
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import JSONResponse, Response, StreamingResponse
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from gpasp.apps.editor.chores import NAMES, Chores
from gpasp.apps.editor.guard import Guard
from gpasp.apps.editor.opening import open_browser
from gpasp.apps.editor.tasks.desk import Setup
from gpasp.apps.editor.workers import Workers
from gpasp.text.errors import InputError, printable

_PAGE = Path(__file__).with_name("page")
_LARGEST_REQUEST = 16 << 20


def serve(setup: Setup, first: str | None, port: int, browser: bool) -> None:
    """`first` is the file that the page opens with."""
    try:
        listener = socket.create_server(("127.0.0.1", port))
    except OSError as error:
        raise InputError(f"cannot listen on port {port}; choose another, or leave --port out ({error})") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # Or a report would wait 40 ms for the next.
    mimetypes.add_type("text/javascript", ".js")  # Windows' registry may say otherwise.
    port, token = listener.getsockname()[1], secrets.token_urlsafe(24)
    redirect = ExitStack()
    app = Guard(Starlette(routes=[Mount(f"/{token}", routes=_routes(setup, first, redirect.close))]), token, port)
    address = f"http://127.0.0.1:{port}/{token}/"
    print(f"Editing in {printable(str(setup.folder.root))}. Ctrl-C stops; unsaved work is kept.\n{address}", flush=True)
    config = uvicorn.Config(
        app, ws="none", lifespan="off", log_level="critical", proxy_headers=False, timeout_graceful_shutdown=1
    )
    # These would end the process at once, and leave the file that opens the browser behind.
    for ending in (own for own in signal.Signals if own.name in ("SIGTERM", "SIGHUP")):
        if signal.getsignal(ending) == signal.SIG_DFL:
            signal.signal(ending, lambda number, _: sys.exit(128 + number))
    with redirect:
        if browser:
            redirect.callback(open_browser(address))
        uvicorn.Server(config).run([listener])


def _routes(setup: Setup, first: str | None, on_visit: Callable[[], None]) -> list[Route | Mount]:
    chores, workers = Chores(setup.folder, first), Workers(setup)

    async def lines(task: str, asked: object) -> AsyncIterator[str]:
        async for report in workers.run(task, asked):
            yield (json.dumps(report) if report else "") + "\n"

    async def answer(request: Request) -> Response:
        on_visit()
        name = request.path_params["name"]
        try:
            if not 0 < int(request.headers.get("content-length", 0)) <= _LARGEST_REQUEST:
                raise InputError(f"a request needs a length of up to {_LARGEST_REQUEST >> 20} MB")
            asked = await request.json()
            if name in NAMES:
                return JSONResponse(getattr(chores, name)(asked))
            return StreamingResponse(lines(name, asked), media_type="application/x-ndjson")
        except InputError as error:
            return JSONResponse({"error": setup.fault(error)})
        except (LookupError, TypeError, ValueError, AttributeError):
            return JSONResponse({"error": {"cause": "this request is malformed"}}, 400)

    return [Route("/api/{name}", answer, methods=["POST"]), Mount("/", StaticFiles(directory=_PAGE, html=True))]
