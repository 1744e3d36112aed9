"""The training options, declared once for every function that takes them."""

import inspect
from collections.abc import Callable
from functools import wraps
from typing import Annotated, Any, TypedDict, TypeVar, cast, get_args

from numpy.typing import ArrayLike

from .._types import Ties

Function = TypeVar("Function", bound=Callable[..., Any])


class Options(TypedDict, total=False):
    """Each option of :func:`perceptron_notes.train`, with its type and its default."""

    bias: Annotated[bool, True]
    initial_weights: Annotated[ArrayLike | None, None]
    max_epochs: Annotated[int, 1000]
    ties: Annotated[Ties, "positive"]
    learning_rate: Annotated[float, 1.0]
    shuffle_seed: Annotated[int | None, None]


DEFAULTS = {name: get_args(kind)[1] for name, kind in Options.__annotations__.items()}


def takes_options(function: Function) -> Function:
    """Spell out ``**options`` in the signature, fill in the defaults, and refuse other names."""
    signature = inspect.signature(function)
    *own, _ = signature.parameters.values()
    keyword = inspect.Parameter.KEYWORD_ONLY
    shared = [inspect.Parameter(name, keyword, default=value) for name, value in DEFAULTS.items()]
    signature = signature.replace(parameters=own + shared)
    names = set(signature.parameters)

    @wraps(function)
    def with_defaults(*arguments: Any, **options: Any) -> Any:
        if unknown := options.keys() - names:
            known = ", ".join(DEFAULTS)
            raise TypeError(f"{function.__name__}() has no option {min(unknown)!r}, only {known}.")
        return function(*arguments, **{**DEFAULTS, **options})

    vars(with_defaults)["__signature__"] = signature
    return cast(Function, with_defaults)
