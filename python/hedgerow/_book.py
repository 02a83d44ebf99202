"""Makes puzzle books."""

from __future__ import annotations

from hedgerow import _core
from hedgerow._errors import warn_notes
from hedgerow._options import File, checked_path, options


def book(
    plan: File,
    output: File,
    *,
    cover: File | None = None,
    recipes: File | None = None,
    export: File | None = None,
    encoding: str | None = None,
) -> None:
    """Makes a book from a plan, as `hedgerow book` does.

    A `Note` warns about anything that would print badly.

    Args:
        plan: A TOML file. The pictures, fonts and class lists that it names are relative to its
            folder.
        output: The PDF to write.
        cover: A second PDF to write, with a wraparound cover.
        recipes: A jsonl file to write, with each maze and its recipe.
        export: A folder in which to write each puzzle and each answer, as SVG and as PNG.
        encoding: The encoding of the plan and its class lists if it is not UTF-8, such as "cp1250".

    Raises:
        InputError: The plan or one of its files is malformed. The error's `line` says where.
        UsageError: A value in the plan is out of range, values conflict, or an output is also an
            input.
        OutputError: A file cannot be written.
    """
    plan, output, cover, recipes, export = (
        checked_path(file or "") for file in (plan, output, cover, recipes, export)
    )
    warn_notes(_core.book(plan, output, cover, recipes, export, options(encoding=encoding)))
