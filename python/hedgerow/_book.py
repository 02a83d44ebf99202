"""Puzzle books."""

from __future__ import annotations

from hedgerow import _core
from hedgerow._errors import tell
from hedgerow._options import File, checked_path, options


def book(
    plan: File,
    output: File,
    *,
    cover: File | None = None,
    recipes: File | None = None,
    encoding: str | None = None,
) -> None:
    """Makes the book of a plan, as `hedgerow book` does. A `Note` warns of what would print badly.

    Args:
        plan: A TOML file. Pictures, fonts and lists of names are found beside it.
        output: The PDF to write.
        cover: Another PDF, for a wrap-round cover.
        recipes: A jsonl file, for each maze with its recipe.
        encoding: Of the plan and its class lists, where they are not UTF-8: "cp1250".

    Raises:
        InputError: The plan or one of its files is malformed. `line` says where.
        UsageError: A value in the plan is out of range, or values do not go together. Or an
            output is also an input.
        OutputError: A file cannot be written.
    """
    plan, output, cover, recipes = (
        checked_path(file or "") for file in (plan, output, cover, recipes)
    )
    tell(_core.book(plan, output, cover, recipes, options(encoding=encoding)))
