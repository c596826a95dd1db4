"""The `gpasp` command: starting quickly, and ending cleanly."""

import io
import os
import sys

from gpasp.errors import InputError, printable

_INTERRUPTED, _PIPE_CLOSED = 130, 141


def main() -> None:
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # The caller closed it.
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        try:
            _dispatch(sys.argv[1:])
        finally:
            sys.stdout.flush()
    except InputError as error:
        print(f"error: {printable(str(error))}", file=sys.stderr)
        sys.exit(2)
    except KeyboardInterrupt:
        _leave(_INTERRUPTED)
    except SystemExit as leaving:
        if leaving.code == _INTERRUPTED:
            _leave(_INTERRUPTED)
        raise
    except BrokenPipeError:
        os._exit(_PIPE_CLOSED)
    except OSError as error:
        print(f"error: {printable(str(error))}", file=sys.stderr, flush=True)
        os._exit(2)


def _dispatch(arguments: list[str]) -> None:
    files = [argument for argument in arguments[1:] if argument != "--json"]
    if arguments[:1] == ["solve"] and files and not any(file.startswith("-") for file in files):
        # Loading the option parser takes longer than solving a small puzzle, and here there is nothing to parse.
        from gpasp.batch.run import SOLVE, Settings, run_on_inputs
        from gpasp.genres.library import Library

        sys.exit(run_on_inputs(SOLVE, files, Library(), None, Settings(json="--json" in arguments)))
    from gpasp.cli.app import app

    app(prog_name="gpasp")


def _leave(status: int) -> None:
    print("\nInterrupted.", file=sys.stderr, flush=True)
    # A thread may still be inside clingo, where a normal exit would wait for it or crash.
    os._exit(status)


if __name__ == "__main__":
    main()
