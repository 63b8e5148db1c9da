"""The methods by name. Each is a frozen dataclass, whose fields are its parameters."""

from collections.abc import Mapping
from dataclasses import fields, replace
from typing import Any

from linker.errors import InputError
from linker.linking.learned.method import Learned
from linker.linking.papers.kmi import KmiEsa, KmiLis
from linker.linking.papers.kslp import KslpBm25, KslpInnerProduct, KslpUnified
from linker.linking.tasks import Method

METHODS: dict[str, Any] = {
    "learned": Learned(),
    "kmi-esa": KmiEsa(),
    "kmi-lis": KmiLis(),
    "kslp-1": KslpInnerProduct(),
    "kslp-2": KslpBm25(),
    "kslp-3": KslpBm25(text="lead"),
    "kslp-4": KslpUnified(),
    "kslp-5": KslpUnified(lambdas=(1.0, 0.5, 0.25)),
}

_BOOLEANS = {"true": True, "on": True, "yes": True, "1": True, "false": False, "off": False, "no": False, "0": False}


def choose_method(name: str, parameters: Mapping[str, object] | None = None) -> Method:
    """The method with these parameters changed. A value may be given as text."""
    method = METHODS.get(name.lower())
    if method is None:
        raise InputError(f"there is no method {name!r}: choose one of {', '.join(METHODS)}")
    defaults = {field.name: getattr(method, field.name) for field in fields(method)}
    changes = {}
    for key, value in (parameters or {}).items():
        field = key.lower().replace("-", "_")
        if field not in defaults:
            raise InputError(f"the method {name} has no parameter {key!r}: it has {', '.join(defaults) or 'none'}")
        try:
            changes[field] = _like(defaults[field], value)
        except (KeyError, TypeError, ValueError):
            raise InputError(f"{key} must be a value like {defaults[field]!r}, not {value!r}") from None
    chosen: Method = replace(method, **changes)
    return chosen


def _like(default: object, value: Any) -> object:
    if isinstance(default, bool):
        return _BOOLEANS[str(value).lower()]
    if isinstance(default, tuple):
        return tuple(_like(default[0], part) for part in (value.split(",") if isinstance(value, str) else value))
    return type(default)(value)  # type: ignore[call-arg]
