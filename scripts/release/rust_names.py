"""Writes a Rust program that uses every public name of the library, from rustdoc's JSON.

The program compiles only while each path, signature, field, variant and trait is as it was.
"""

from collections.abc import Iterator
from typing import Any

Json = dict[str, Any]

HEADER = """\
//! Every public name of the first release, with its type. If this compiles, they are all still there.
//!
//! `scripts/release/record.py` wrote this file. Do not edit it.

#![allow(dead_code, unused_imports, clippy::all)]
"""

# Rustdoc names other crates' items by where they are defined, which may be a private module.
PUBLIC_PATHS = {
    "BigUint": "seesaw_swap::classes::BigUint",
    "Range": "std::ops::Range",
    "RangeInclusive": "std::ops::RangeInclusive",
    "Arc": "std::sync::Arc",
    "AtomicBool": "std::sync::atomic::AtomicBool",
    "Atomic": "std::sync::atomic::Atomic",
    "PathBuf": "std::path::PathBuf",
    "Path": "std::path::Path",
    "Duration": "std::time::Duration",
    "Serialize": "serde::Serialize",
    "Deserialize": "serde::de::DeserializeOwned",
    "FromStr": "std::str::FromStr",
    "Read": "std::io::Read",
    "Hash": "std::hash::Hash",
    "Debug": "std::fmt::Debug",
    "Display": "std::fmt::Display",
    "UnwindSafe": "std::panic::UnwindSafe",
    "RefUnwindSafe": "std::panic::RefUnwindSafe",
}
UNSTABLE_TRAITS = {"StructuralPartialEq", "Freeze", "UnsafeUnpin"}


class Library:
    """The library's public items."""

    def __init__(self, doc: Json) -> None:
        self.doc = doc
        self.names: list[tuple[str, Json]] = []
        self.collect("seesaw_swap", self.item(doc["root"]))
        self.paths: dict[int, str] = {}
        for path, item in sorted(self.names, key=lambda name: len(name[0])):
            self.paths.setdefault(item["id"], path)

    def item(self, key: int) -> Json:
        found: Json = self.doc["index"].get(str(key), {"id": key, "inner": {}})
        return found

    def collect(self, prefix: str, module: Json) -> None:
        for key in module["inner"]["module"]["items"]:
            item = self.item(key)
            name = item["name"]
            if "use" in item["inner"]:
                name = item["inner"]["use"]["name"]
                item = self.item(item["inner"]["use"]["id"])
            self.names.append((f"{prefix}::{name}", item))
            if "module" in item["inner"]:
                self.collect(f"{prefix}::{name}", item)

    def path(self, path: Json, this: str) -> str:
        defined = self.doc["paths"].get(str(path["id"]), {}).get("path", [])
        if path["id"] in self.paths:
            name = self.paths[path["id"]]
        elif defined[-1] in ("Error", "Result") and defined[:2] != ["core", "result"]:
            name = f"std::{defined[1]}::{defined[-1]}"
        else:
            name = PUBLIC_PATHS.get(defined[-1], defined[-1])
        if defined[-1] == "Deserialize":
            return name
        return name + self.arguments(path["args"], this)

    def arguments(self, args: Json | None, this: str) -> str:
        if not args:
            return ""
        if "parenthesized" in args:
            call = args["parenthesized"]
            inputs = ", ".join(self.type(kind, this) for kind in call["inputs"])
            return f"({inputs}) -> {self.type(call['output'], this)}"
        parts = []
        for argument in args["angle_bracketed"]["args"]:
            parts.append(argument.get("lifetime") or self.type(argument["type"], this))
        for constraint in args["angle_bracketed"]["constraints"]:
            kind = constraint["binding"]["equality"]["type"]
            parts.append(f"{constraint['name']} = {self.type(kind, this)}")
        return f"<{', '.join(parts)}>" if parts else ""

    def bounds(self, bounds: list[Json], this: str) -> str:
        parts = []
        for bound in bounds:
            if "outlives" in bound:
                parts.append(bound["outlives"])
            elif "use" in bound:
                captured = [name for capture in bound["use"] for name in capture.values()]
                parts.append(f"use<{', '.join(captured)}>")
            else:
                parts.append(self.path(bound["trait_bound"]["trait"], this))
        return " + ".join(parts)

    def type(self, kind: Json | None, this: str = "") -> str:
        """A type as source text, in which `Self` is `this`."""
        if kind is None:
            return "()"
        [(tag, inner)] = kind.items()
        match tag:
            case "primitive" | "generic":
                return this if inner == "Self" else str(inner)
            case "resolved_path":
                return self.path(inner, this)
            case "borrowed_ref":
                mutable = "mut" if inner["is_mutable"] else ""
                return f"&{inner['lifetime'] or ''} {mutable} {self.type(inner['type'], this)}"
            case "slice":
                return f"[{self.type(inner, this)}]"
            case "array":
                return f"[{self.type(inner['type'], this)}; {inner['len']}]"
            case "tuple":
                return f"({', '.join(self.type(part, this) for part in inner)})"
            case "impl_trait":
                return f"impl {self.bounds(inner, this)}"
        raise ValueError(f"no source text for the type {kind}")

    def generics(self, generics: Json, this: str) -> list[str]:
        parameters = []
        for parameter in generics["params"]:
            kind = parameter["kind"].get("type")
            if kind and not kind["is_synthetic"]:
                parameters.append(f"{parameter['name']}: {self.bounds(kind['bounds'], this)}")
        return parameters


def program(doc: Json) -> str:
    """The source text, not yet formatted."""
    library = Library(doc)
    blocks = [HEADER]
    for path, item in sorted(library.names, key=lambda name: name[0]):
        lines = [f"use {path} as _;", *uses(library, path, item)]
        blocks.append("const _: () = {\n" + "\n".join(lines) + "\n};\n")
    return "\n".join(blocks)


def uses(library: Library, path: str, item: Json) -> Iterator[str]:
    inner = item["inner"]
    if "function" in inner:
        yield call(library, path, item, "", [])
    elif "constant" in inner:
        yield f"const _: {library.type(inner['constant']['type'])} = {path};"
    elif "struct" in inner or "enum" in inner:
        if library.paths[item["id"]] == path:
            yield from uses_of_type(library, path, item)
        else:
            yield f"fn same(value: {path}) -> {library.paths[item['id']]} {{ value }}"


def call(library: Library, path: str, item: Json, this: str, outer: list[str]) -> str:
    function = item["inner"]["function"]
    generics = ", ".join(outer + library.generics(function["generics"], this))
    names = [name.replace("self", "this") for name, _ in function["sig"]["inputs"]]
    kinds = [library.type(kind, this) for _, kind in function["sig"]["inputs"]]
    parameters = ", ".join(f"{name}: {kind}" for name, kind in zip(names, kinds, strict=True))
    output = library.type(function["sig"]["output"], this)
    # A method's result borrows from `self`, which a free function must say.
    if names[:1] == ["this"] and kinds[0].startswith("& ") and ("& " in output or "'_" in output):
        generics = f"'a, {generics}"
        parameters = parameters.replace("& ", "&'a ", 1)
        output = output.replace("& ", "&'a ").replace("'_", "'a")
    const = "const" if function["header"]["is_const"] else ""
    return f"{const} fn {item['name']}<{generics}>({parameters}) -> {output} {{ {path}({', '.join(names)}) }}"


def uses_of_type(library: Library, path: str, item: Json) -> Iterator[str]:
    definition = item["inner"].get("struct") or item["inner"]["enum"]
    is_generic = any("type" in parameter["kind"] for parameter in definition["generics"]["params"])
    sample = f"{path}<std::io::Empty>" if is_generic else path
    if "variants" in definition:
        yield variants(library, path, item)
    elif "plain" in definition["kind"]:
        yield from fields(library, path, item)
    traits = []
    for key in definition["impls"]:
        block = library.item(key)["inner"]["impl"]
        if block["trait"] is None:
            yield from methods(library, path, block)
        elif is_promised(library, block, item):
            traits.append(trait_bound(library, block, sample))
    bounds = ", ".join(f"T: {bound}" for bound in sorted(set(traits)))
    yield f"const fn has_traits<T>() where {bounds} {{}}"
    yield f"has_traits::<{sample}>();"


def is_promised(library: Library, block: Json, item: Json) -> bool:
    """Whether a caller can rely on this `impl` of a trait for the item."""
    if block["blanket_impl"] or block["is_negative"]:
        return False
    if block["for"].get("resolved_path", {}).get("id") != item["id"]:
        return False
    return library.doc["paths"][str(block["trait"]["id"])]["path"][-1] not in UNSTABLE_TRAITS


def trait_bound(library: Library, block: Json, this: str) -> str:
    bound = library.path(block["trait"], this)
    for key in block["items"]:
        member = library.item(key)
        if "assoc_type" in member["inner"]:
            binding = f"{member['name']} = {library.type(member['inner']['assoc_type']['type'], this)}>"
            bound = f"{bound[:-1]}, {binding}" if bound.endswith(">") else f"{bound}<{binding}"
    return bound


def methods(library: Library, path: str, block: Json) -> Iterator[str]:
    this = library.type(block["for"])
    for key in block["items"]:
        member = library.item(key)
        member_path = f"{path}::{member['name']}"
        if "function" in member["inner"]:
            yield call(library, member_path, member, this, library.generics(block["generics"], this))
        else:
            yield f"const _: {library.type(member['inner']['assoc_const']['type'], this)} = {member_path};"


def fields(library: Library, path: str, item: Json) -> Iterator[str]:
    plain = item["inner"]["struct"]["kind"]["plain"]
    members = [library.item(key) for key in plain["fields"]]
    if members:
        is_whole = not plain["has_stripped_fields"] and "non_exhaustive" not in item["attrs"]
        pattern, checks = unpack(library, members, is_whole)
        yield f"fn fields(value: {path}) {{ let {path} {pattern} = value; {checks} }}"


def variants(library: Library, path: str, item: Json) -> str:
    arms = []
    for key in item["inner"]["enum"]["variants"]:
        variant = library.item(key)
        kind = variant["inner"]["variant"]["kind"]
        if kind == "plain":
            arms.append(f"{path}::{variant['name']} => {{}}")
            continue
        keys = kind.get("tuple") or kind["struct"]["fields"]
        is_whole = "non_exhaustive" not in variant["attrs"]
        pattern, checks = unpack(library, [library.item(key) for key in keys], is_whole)
        arms.append(f"{path}::{variant['name']} {pattern} => {{ {checks} }}")
    if "non_exhaustive" in item["attrs"]:
        arms.append("_ => {}")
    return f"fn variants<'a>(value: {path}{lifetime(item)}) {{ match value {{ {' '.join(arms)} }} }}"


def lifetime(item: Json) -> str:
    return "<'a>" if item["inner"]["enum"]["generics"]["params"] else ""


def unpack(library: Library, members: list[Json], is_whole: bool) -> tuple[str, str]:
    """A pattern that names these fields, and statements that check their types."""
    names = []
    checks = []
    for member in members:
        name = member["name"]
        local = f"field_{name}" if name.isdigit() else name
        names.append(f"{name}: {local}" if name.isdigit() else name)
        checks.append(f"let _: {library.type(member['inner']['struct_field'])} = {local};")
    if not is_whole:
        names.append("..")
    return f"{{ {', '.join(names)} }}", " ".join(checks)
