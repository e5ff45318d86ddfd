"""The C API as data, parsed once from its headers. Every binding is written from this."""

import os
import re
import subprocess
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

from pycparser import c_ast, c_generator, c_parser  # type: ignore[import]

# The parser needs to know only that these are types.
STANDARD_TYPES: list[str] = ["int32_t", "int64_t", "uint32_t", "uint64_t", "size_t"]


@dataclass
class Variable:
    name: str
    type: str  # without const or stars: "riposte_event"
    stars: int
    length: str = ""  # of an array


@dataclass
class Function:
    name: str
    result: Variable
    parameters: list[Variable]


@dataclass
class Enum:
    prefix: str  # what its members share after "RIPOSTE_": "ORDER_ENDED_"
    members: dict[str, int]  # without that prefix


@dataclass
class Api:
    constants: dict[str, str] = field(default_factory=dict)  # the macros that are plain numbers
    enums: list[Enum] = field(default_factory=list)
    structs: dict[str, list[Variable | Function]] = field(default_factory=dict)  # an opaque one has no members
    functions: list[Function] = field(default_factory=list)
    declarations: list[str] = field(default_factory=list)  # as C, a line each


def read_variable(name: str, node: c_ast.Node) -> Variable:
    variable = Variable(name, "", 0)
    while not isinstance(node, c_ast.IdentifierType):
        variable.stars += isinstance(node, c_ast.PtrDecl)
        if isinstance(node, c_ast.ArrayDecl):
            variable.length = node.dim.value
        node = node.type
    variable.type = " ".join(node.names)
    return variable


def read_function(name: str, node: c_ast.FuncDecl) -> Function:
    parameters = [read_variable(each.name, each.type) for each in node.args.params if each.name]
    return Function(name, read_variable("", node.type), parameters)


def read_member(node: c_ast.Decl) -> Variable | Function:
    if isinstance(node.type.type, c_ast.FuncDecl):
        return read_function(node.name, node.type.type)
    return read_variable(node.name, node.type)


def read_enum(node: c_ast.Enum) -> Enum:
    values = {each.name.removeprefix("RIPOSTE_"): int(each.value.value) for each in node.values.enumerators}
    prefix = re.sub(r"[^_]*$", "", os.path.commonprefix(list(values)))
    return Enum(prefix, {name.removeprefix(prefix): value for name, value in values.items()})


def add_declaration(api: Api, node: c_ast.Node) -> None:
    api.declarations.append(" ".join(c_generator.CGenerator().visit(node).split()) + ";")
    declared = node.type.type if isinstance(node, c_ast.Typedef) else node.type
    if isinstance(declared, c_ast.Enum):
        api.enums.append(read_enum(declared))
    elif isinstance(declared, c_ast.Struct):
        api.structs.setdefault(declared.name, []).extend(read_member(each) for each in declared.decls or [])
    elif isinstance(declared, c_ast.FuncDecl):
        api.functions.append(read_function(node.name, declared))


def read_api(headers: Path) -> Api:
    text = "".join(f"typedef int {name};\n" for name in STANDARD_TYPES) + preprocessed(headers, "-P")
    api = Api(dict(re.findall(r"^#define RIPOSTE_(\w+) (\d\w*)$", preprocessed(headers, "-dD"), re.M)))
    for node in c_parser.CParser().parse(text).ext[len(STANDARD_TYPES):]:
        add_declaration(api, node)
    return api


def preprocessed(headers: Path, mode: str) -> str:
    """The standard headers are left empty, since the parser cannot read a C library's own."""
    with tempfile.TemporaryDirectory() as standard:
        for name in ("stddef.h", "stdint.h"):
            Path(standard, name).touch()
        command = ["cc", "-E", mode, "-nostdinc", f"-I{standard}", str(headers / "riposte.h")]
        return subprocess.check_output(command, text=True)
