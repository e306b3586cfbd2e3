"""Builds what the wheel holds besides Python code."""

import os
import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from packaging.tags import platform_tags

EXE = ".exe" if os.name == "nt" else ""


class Hook(BuildHookInterface[Any]):  # type: ignore[misc,unused-ignore]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            sys.exit("cf-games is compiled, so it cannot be installed with -e")
        root, module = Path(self.root), "_native.pyd" if EXE else "_native.abi3.so"
        built = ["libcf.a", f"connect4{EXE}", f"nim-game{EXE}"]
        targets = [f"build/{name}" for name in [*built, module]]
        subprocess.run(["make", *targets, f"PYO3_PYTHON={sys.executable}"], cwd=root, check=True)

        files = {f"build/{name}": f"build/{name}" for name in built}
        files |= {"include": "include", f"build/{module}": module}
        build_data["force_include"] = {old: f"cf_games/{new}" for old, new in files.items()}
        # Only a build in a manylinux container, checked by auditwheel, may claim more.
        system = next(tag for tag in platform_tags() if not tag.startswith(("many", "musl")))
        build_data |= {"pure_python": False, "tag": f"cp310-abi3-{system}"}
