"""Starts the compiled programs, which lie beside libcf.a so that `connect4 init` finds it."""

import os
import signal
import sys
from pathlib import Path
from typing import NoReturn

HOME = Path(__file__).resolve().parent


def path_of(name: str) -> Path:
    return HOME / "build" / (f"{name}.exe" if sys.platform == "win32" else name)


def opening_book() -> bytes | None:
    """The book that is built into `connect4`. A copy for the module would add 8 MB to the wheel.

    Where no program may be started there is none, and the solver finds the same answers by search.
    """
    # The two programs start from this file too, and on most systems need not wait for this import.
    import subprocess

    try:
        return subprocess.check_output([path_of("connect4"), "book", "export"])
    except PermissionError:
        return None


def run(name: str) -> NoReturn:
    program = path_of(name)
    if sys.platform == "win32":
        import subprocess

        # Ctrl-C reaches both processes, and is the program's to answer.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call([program, *sys.argv[1:]]))
    else:
        # Python ignores this signal, by which the checker ends code that writes too much.
        signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
        os.execv(program, [name, *sys.argv[1:]])


def connect4() -> NoReturn:
    run("connect4")


def nim_game() -> NoReturn:
    run("nim-game")
