"""Compares results that contain NumPy arrays, which a dataclass's own `==` cannot do."""

import dataclasses
from typing import Any, cast

import numpy as np


class Value:
    def __eq__(self, other: object) -> bool:
        if type(other) is not type(self):
            return NotImplemented
        # If an older pickle lacks a field, getattr() returns the class's default.
        pairs = (
            (getattr(self, field.name), getattr(other, field.name))
            for field in dataclasses.fields(cast(Any, self))
            if field.compare
        )
        return all(
            np.array_equal(mine, theirs)
            if isinstance(mine, np.ndarray) or isinstance(theirs, np.ndarray)
            else mine == theirs
            for mine, theirs in pairs
        )
