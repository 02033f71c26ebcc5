"""The arrays that the engine passes around."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

BLOCK = 512
"""Deals in a row of scratch memory: few enough that a kernel's rows stay in the nearest cache."""

Bytes: TypeAlias = NDArray[np.uint8]
Counts: TypeAlias = NDArray[np.int32]
Flags: TypeAlias = NDArray[np.bool_]
Floats: TypeAlias = NDArray[np.float64]
Integers: TypeAlias = NDArray[np.int64]
