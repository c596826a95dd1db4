"""What a terminal can show."""

import os
from dataclasses import dataclass
from typing import TextIO

_COLOURS = {"strong": "1", "faint": "2", "solved": "36", "line": "33", "good": "32", "bad": "1;31", "marked": "1;35"}
_ASCII = str.maketrans(
    {
        **dict.fromkeys("┌┐└┘├┤┬┴┼┏┓┗┛┣┫┳┻╋╵╷╴╶╹╻╸╺╚╔╠╝╩╗╣╦╬", "+"),
        **dict(zip("☾╰╯╭╮", "CLJF7", strict=True)),
        **dict(zip("─│━┃═║┄┆╱╲╳█■·•○●◎×▶▼", "-|=|=|~:/\\X##.*o@Ox>v", strict=True)),
        "△": "A",
        **dict(zip("╍╏░▓□▚★♣▲✱☼≈◆◇◀◤◥◢◣∧∨▬▮↗↘↙↖÷−", "=!:%E%*T^*O~#D<F7JL^v=I/\\/\\/-", strict=True)),
    }
)


@dataclass(frozen=True)
class Style:
    colour: bool = False
    unicode: bool = True
    width: int | None = None

    @classmethod
    def of(cls, stream: TextIO) -> "Style":
        try:
            terminal, width = True, os.get_terminal_size(stream.fileno()).columns
        except (OSError, ValueError):  # `isatty` would not do: on Windows it holds for NUL.
            terminal, width = False, None
        colour = terminal and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
        return cls(colour, (stream.encoding or "").lower().startswith("utf"), width or None)

    def paint(self, text: str, role: str) -> str:
        return f"\x1b[{_COLOURS[role]}m{text}\x1b[0m" if self.colour and role and text.strip() else text

    def drawn(self, text: str) -> str:
        """Line drawing in the characters that the terminal has."""
        return text if self.unicode else text.translate(_ASCII)
