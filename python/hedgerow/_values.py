"""Equality for results that hold an array."""

import numpy as np


class Value:
    def __eq__(self, other: object) -> bool:
        if type(other) is not type(self):
            return NotImplemented
        theirs = vars(other)
        return all(
            np.array_equal(value, theirs[name])
            if isinstance(value, np.ndarray)
            else value == theirs[name]
            for name, value in vars(self).items()
        )
