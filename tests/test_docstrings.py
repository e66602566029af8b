"""The examples in docstrings are true."""

import doctest
from importlib import import_module

import pytest

from tools.translations import PACKAGES, ROOT

WITH_EXAMPLES = sorted(
    ".".join(file.relative_to(ROOT).with_suffix("").parts)
    for package in PACKAGES
    for file in (ROOT / package).rglob("*.py")
    if ">>> " in file.read_text("utf-8")
)


@pytest.mark.parametrize("module", WITH_EXAMPLES)
def test_the_examples_run(module):
    failed, attempted = doctest.testmod(import_module(module))
    assert attempted and not failed
