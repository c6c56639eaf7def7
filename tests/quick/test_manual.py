"""The manual's guides run, and its references leave nothing out. scripts/check builds the site."""

import ast
import re
from pathlib import Path

import pandas as pd
import pytest
import typer

import ipyray
from ipyray._cli import commands

ROOT = Path(__file__).parents[2]
GUIDES = sorted((ROOT / "docs" / "guides").glob("*.md"))


def found(pattern, path):
    return re.findall(pattern, (ROOT / path).read_text(), re.MULTILINE | re.DOTALL)


@pytest.mark.parametrize("page", [ROOT / "docs" / "README.md", *GUIDES], ids=lambda x: x.stem)
def test_a_guide_runs_on_the_demos_recording_and_every_step_shows_something(
    page, tmp_path, monkeypatch, capsys
):
    monkeypatch.chdir(tmp_path)
    scope, shown = {}, []
    for statement in ast.parse("".join(found(r"```py\n(.*?)```", page))).body:
        code = ast.unparse(statement)
        if isinstance(statement, ast.Expr):
            shown.append(value := eval(code, scope))
            if value is None:
                assert capsys.readouterr().out.strip(), code
            elif isinstance(value, pd.DataFrame | pd.Series):
                assert not value.empty, code
        else:
            exec(code, scope)  # noqa: S102
    assert shown


def test_the_guides_have_no_example_that_needs_a_cluster():
    """The tests on real Ray run the ```python blocks of docs/ itself, and not of its folders."""
    assert GUIDES and [page for page in GUIDES if found("```python", page)] == []


def test_the_api_reference_has_each_public_name_once():
    documented = " ".join(found(r"^<!-- docstrings: (.*?) -->$", "docs/api.md")).split()
    listed = re.findall(r"`(\w+)`", "".join(found(r"^\|.*?$", "docs/api.md")))
    assert sorted(documented) == sorted(listed) == sorted(ipyray.__all__)


def test_the_page_on_the_command_line_lists_each_command():
    listed = found(r"^\| `ipyray (\w+)`", "docs/commands.md")
    assert sorted(listed) == sorted(typer.main.get_command(commands).commands)


def test_the_changelog_begins_with_this_version():
    assert found(r"^## (\S+)", "CHANGELOG.md")[0] == ipyray.__version__
