"""Lists the public names of the Python package, with their parameters. It needs the package and Dask."""

import dataclasses
import importlib
import inspect
from collections.abc import Iterator
from typing import Any

MODULES = ["seesaw_swap", "seesaw_swap.cluster"]


def record() -> Iterator[dict[str, Any]]:
    """A line for each public name, and for each public member of a class."""
    for module_name in MODULES:
        module = importlib.import_module(module_name)
        for name in module.__all__:
            value = getattr(module, name)
            yield describe(f"{module_name}.{name}", value)
            if inspect.isclass(value):
                yield from members(f"{module_name}.{name}", value)


def members(path: str, kind: type) -> Iterator[dict[str, Any]]:
    for name, value in vars(kind).items():
        is_special_method = name.endswith("_") and inspect.isfunction(value)
        if is_special_method or not name.startswith("_"):
            yield describe(f"{path}.{name}", value)


def describe(path: str, value: object) -> dict[str, Any]:
    line: dict[str, Any] = {"name": path}
    if isinstance(value, int):
        line["value"] = value
    if inspect.isclass(value):
        line["bases"] = [base.__name__ for base in value.__mro__[1:]]
    if dataclasses.is_dataclass(value):
        line["fields"] = [field.name for field in dataclasses.fields(value)]
    if inspect.isfunction(value):
        line["parameters"] = [
            describe_parameter(parameter) for parameter in inspect.signature(value).parameters.values()
        ]
    return line


def describe_parameter(parameter: inspect.Parameter) -> dict[str, Any]:
    # A function prints with its address, which differs from run to run.
    is_recorded = parameter.default is not parameter.empty and not inspect.isfunction(parameter.default)
    default = repr(parameter.default) if is_recorded else None
    return {"name": parameter.name, "kind": parameter.kind.name, "default": default}
