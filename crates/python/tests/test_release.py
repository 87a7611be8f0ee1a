"""The public names of the last release, which scripts/release/record.py listed."""

import dataclasses
import inspect
import json
import pathlib
import pkgutil

RECORD = pathlib.Path(__file__).with_name("released_names.jsonl")
RELEASED = [json.loads(line) for line in RECORD.read_text().splitlines()]


def recorded(key):
    lines = [(line["name"], line[key]) for line in RELEASED if key in line]
    assert lines
    return lines


def test_every_name_is_there():
    for line in RELEASED:
        parent, _, name = line["name"].rpartition(".")
        owner = pkgutil.resolve_name(parent)
        assert hasattr(owner, name), line["name"]
        if inspect.ismodule(owner):
            assert name in owner.__all__


def test_constants_keep_their_values():
    for name, value in recorded("value"):
        assert pkgutil.resolve_name(name) == value, name


def test_classes_keep_their_bases_and_fields():
    for name, bases in recorded("bases"):
        assert set(bases) <= {base.__name__ for base in pkgutil.resolve_name(name).__mro__}, name
    for name, fields in recorded("fields"):
        today = [field.name for field in dataclasses.fields(pkgutil.resolve_name(name))]
        assert today[: len(fields)] == fields, name


def test_a_released_call_means_what_it_did():
    for name, released in recorded("parameters"):
        today = dict(inspect.signature(pkgutil.resolve_name(name)).parameters)
        order = list(today)
        for place, old in enumerate(released):
            new = today.pop(old["name"])
            assert new.kind.name == old["kind"], name
            if old["kind"].startswith("POSITIONAL"):
                assert order[place] == old["name"], name
            if old["default"] is not None:
                assert repr(new.default) == old["default"], name
        for added in today.values():
            assert added.default is not added.empty, name
