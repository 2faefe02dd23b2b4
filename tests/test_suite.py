"""The rules that the tests themselves keep."""

import ast

from tools.paths import ROOT


def imported_by(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import | ast.ImportFrom):
            yield from (f"{getattr(node, 'module', '')}.{each.name}" for each in node.names)


def test_helpers_are_shared_through_support_and_nothing_imports_a_test():
    assert not [
        f"{path.relative_to(ROOT)} imports {name}"
        for path in (ROOT / "tests").rglob("*.py")
        for name in imported_by(path)
        if ".test_" in name or ".conftest" in name
    ]
