"""Short names for the types that the package passes around."""

from typing import Literal, TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.float64]
Flags: TypeAlias = NDArray[np.bool_]
Integers: TypeAlias = NDArray[np.int64]
Order: TypeAlias = Integers
Signs: TypeAlias = NDArray[np.int8]
Ties: TypeAlias = Literal["positive", "negative", "mistake"]
