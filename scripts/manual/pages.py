"""MkDocs hooks. They add to the site what GitHub shows elsewhere, or cannot show."""

import inspect
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import typer
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page

from ipyray._cli import commands

ROOT = Path(__file__).parents[2]
OUTSIDE_PAGES = {"README.md": "overview.md", "CHANGELOG.md": "changelog.md"}
"""The pages at the top of the repository, and their names in the site."""


def on_files(files: Files, config: MkDocsConfig) -> Files:
    for source, name in OUTSIDE_PAGES.items():
        text = (ROOT / source).read_text(encoding="utf-8")
        for other, other_name in OUTSIDE_PAGES.items():
            text = text.replace(f"]({other}", f"]({other_name}")
        files.append(File.generated(config, name, content=text.replace("](docs/", "](")))
    for notebook in ROOT.glob("notebooks/*.ipynb"):
        name = f"notebooks/{notebook.name}"
        files.append(File.generated(config, name, abs_src_path=str(notebook)))
    return files


def on_page_markdown(markdown: str, page: Page, **_: Any) -> str:
    """Point the links that leave docs/ at the site's copies, and fill in the references."""
    to_docs = "../" * page.file.src_uri.count("/")
    for source, name in (OUTSIDE_PAGES | {"notebooks/": "notebooks/"}).items():
        markdown = markdown.replace(f"]({to_docs}../{source}", f"]({to_docs}{name}")
    if "<!-- commands -->" in markdown:
        markdown = markdown.replace("<!-- commands -->", "\n".join(command_lines()))
    return re.sub(
        r"<!-- docstrings: (.*) -->",
        lambda found: "\n\n".join(f"::: ipyray.{name}" for name in found[1].split()),
        markdown,
    )


def command_lines() -> Iterator[str]:
    """What `--help` says of each command, as Markdown."""
    group: Any = typer.main.get_command(commands)
    for name, command in group.commands.items():
        yield from (f"## ipyray {name}", "", inspect.cleandoc(command.help), "")
        yield from ("| Argument | Meaning |", "|---|---|")
        yield from (*map(argument_row, command.params), "")


def argument_row(argument: Any) -> str:
    flags = [*argument.opts, *argument.secondary_opts]
    names = ", ".join(f"`{x if x.startswith('-') else x.upper()}`" for x in flags)
    sentences = [argument.help]
    if argument.envvar:
        sentences.append(f"The variable is `{argument.envvar}`.")
    if argument.required:
        sentences.append("It is required.")
    elif argument.default:
        sentences.append(
            f"Default: `{flags[0] if argument.default is True else argument.default}`."
        )
    return f"| {names} | {' '.join(sentences)} |"
