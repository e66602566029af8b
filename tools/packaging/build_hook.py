"""Hatch runs this as it builds a wheel, so that an installed copy finds its translations compiled."""

import sys
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompileTranslations(BuildHookInterface):  # type: ignore[misc, type-arg, unused-ignore]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        sys.path.insert(0, self.root)
        from tools.packaging.catalogues import compile_all

        # Git ignores these files, and so would Hatch.
        build_data["artifacts"] += [f"assets/locale/{file.name}" for file in compile_all()]
