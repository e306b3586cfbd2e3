"""Fails if the files of a crate import each other in a circle: imports.py CRATE...

A file depends on another if one of its `crate::` or `super::` paths names something that the other
defines. A re-export is followed to the definition, so `crate::Position` does not count as a use of
lib.rs. Comments and test modules are left out.
"""

import re
import sys
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from itertools import accumulate
from pathlib import Path

Names = tuple[str, ...]

NOT_CODE = re.compile(
    r"""//[^\n]* | /\*.*?\*/ | \br(\#*)".*?"\1 | "(?:\\.|[^"\\])*" | '(?:\\.|[^'\\])'""",
    re.VERBOSE | re.DOTALL,
)
TEST_MODULE = re.compile(
    r"#\[cfg\((?:all\()?test\b[^\]]*\]\s*(?:#\[[^\]]*\]\s*)*(?:pub\S*\s+)?mod \w+\s*[;{]"
)
# Of several files for different processors, the last one named stands for all.
MODULE = re.compile(r'(?:path = "([^"]+)"\)?\]\s*)?(?:pub\S*\s+)?\bmod (\w+);')


def code_of(file: Path) -> str:
    """The text without comments, literals and test modules. Names of files stay, for `#[path]`."""
    text = file.read_text(encoding="utf-8")
    code = NOT_CODE.sub(lambda found: found[0] if found[0].endswith('.rs"') else " ", text)
    while found := TEST_MODULE.search(code):
        rest = code[found.end() - 1 :]
        depths = accumulate((letter == "{") - (letter == "}") for letter in rest)
        end = next(at for at, depth in enumerate(depths) if depth == 0)
        code = code[: found.start()] + rest[end + 1 :]
    return code


def paths_in(tree: str) -> Iterator[tuple[str, Names]]:
    """Each path of a tree such as `a::{b, c as d}`, with the name that it gets."""
    prefixes: list[Names] = [()]
    for path, alias, mark in re.findall(r"([\w:*]*)(?:\s+as\s+(\w+))?\s*([{},]|$)", tree):
        names = prefixes[-1] + tuple(name for name in path.split("::") if name not in ("", "self"))
        if mark == "{":
            prefixes.append(names)
        elif path:
            yield alias or names[-1], names
        if mark == "}":
            prefixes.pop()


class Module:
    def __init__(self, file: Path, parent: "Module | None" = None) -> None:
        self.file, self.parent, self.code = file, parent, code_of(file)
        self.root: Module = parent.root if parent else self
        trees = re.findall(r"\buse\s+([^;]+);", self.code)
        self.imports = [named for tree in trees for named in paths_in(tree)]
        folder = file.parent if file.stem in ("lib", "mod") else file.with_suffix("")
        self.children: dict[str, Module] = {}
        for path, name in MODULE.findall(self.code):
            places = [folder / f"{name}.rs", folder / name / "mod.rs"]
            child = file.parent / path if path else next(filter(Path.exists, places))
            self.children[name] = Module(child, self)

    def walk(self) -> Iterator["Module"]:
        yield self
        for child in self.children.values():
            yield from child.walk()

    def resolve(self, names: Names) -> "Module":
        """The module that defines what this path names, as seen from here."""
        if not names:
            return self
        first, rest = names[0], names[1:]
        modules = {"crate": self.root, "super": self.parent or self, **self.children}
        if first in modules:
            return modules[first].resolve(rest)
        for name, path in self.imports:
            if name == first and path[0] in modules:
                return self.resolve(path + rest)
            if name == "*" and path[0] in self.children:
                source = self.resolve(path[:-1])
                if re.search(rf"\b{re.escape(first)}\b", source.code):
                    return source.resolve(names)
        return self

    def dependencies(self) -> set[Path]:
        outside_imports = re.sub(r"\buse\s+[^;]+;", "", self.code)
        inline = re.findall(r"\b(?:crate|super)(?:::\w+)+", outside_imports)
        paths = [path for _, path in self.imports] + [tuple(path.split("::")) for path in inline]
        used = {self.resolve(path).file for path in paths if path[0] in ("crate", "super")}
        return used - {self.file}


def find_circle(crate: Path) -> list[Path]:
    """Files of which each uses the next, or none."""
    graph = {module.file: module.dependencies() for module in Module(crate / "src/lib.rs").walk()}
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        return list(reversed(error.args[1]))
    return []


if __name__ == "__main__":
    circles = [circle for crate in sys.argv[1:] if (circle := find_circle(Path(crate)))]
    for circle in circles:
        print("These files import each other in a circle:", *circle, sep="\n  ", file=sys.stderr)
    sys.exit(1 if circles else 0)
