"""The program that labels positions and turns them into batches."""

import subprocess
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import IO, TypeVar

T = TypeVar("T")

PROGRAM = Path(__file__).parent.parent / "target/release/examples/labels"


class Labelling:
    """A process that writes labels. The file gets its name only when it is whole."""

    def __init__(self, file: Path, arguments: Sequence[object]) -> None:
        self.file, self.draft = file, file.with_suffix(".draft")
        with self.draft.open("wb") as out:
            self.process = subprocess.Popen([PROGRAM, *map(str, arguments)], stdout=out)

    def finish(self) -> None:
        if self.process.wait() != 0:
            raise SystemExit("labelling failed")
        self.draft.replace(self.file)


def batches(read: Callable[[IO[bytes]], T], count: int, arguments: Sequence[object]) -> Iterator[T]:
    command = [str(PROGRAM), *map(str, arguments)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, pipesize=1 << 20) as process:
        assert process.stdout
        try:
            for _ in range(count):
                yield read(process.stdout)
        finally:
            process.kill()
