"""The training options, declared once for every function that takes them."""

import inspect
from collections.abc import Callable
from functools import wraps
from typing import Any, TypedDict, TypeVar, cast

from numpy.typing import ArrayLike

from .._types import Ties

Function = TypeVar("Function", bound=Callable[..., Any])


class Options(TypedDict, total=False):
    """The keyword arguments of :func:`perceptron_notes.train`, which describes them."""

    bias: bool
    initial_weights: ArrayLike | None
    max_epochs: int
    ties: Ties
    learning_rate: float
    shuffle_seed: int | None


DEFAULTS = Options(
    bias=True,
    initial_weights=None,
    max_epochs=1000,
    ties="positive",
    learning_rate=1.0,
    shuffle_seed=None,
)


def takes_options(function: Function) -> Function:
    """Spell out ``**options`` in the signature, fill in the defaults, and refuse other names."""
    signature = inspect.signature(function)
    *own, _ = signature.parameters.values()
    keyword = inspect.Parameter.KEYWORD_ONLY
    shared = [inspect.Parameter(name, keyword, default=value) for name, value in DEFAULTS.items()]
    signature = signature.replace(parameters=own + shared)

    @wraps(function)
    def with_defaults(*arguments: Any, **options: Any) -> Any:
        if unknown := options.keys() - signature.parameters:
            raise TypeError(
                f"{function.__name__}() has no option {min(unknown)!r}. "
                f"Its options are {', '.join(DEFAULTS)}."
            )
        return function(*arguments, **{**DEFAULTS, **options})

    vars(with_defaults)["__signature__"] = signature
    return cast(Function, with_defaults)
