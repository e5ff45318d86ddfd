#!/usr/bin/python3 -B
"""Writes every file that follows from the runtime's headers and sources. With --check it only lists stale ones."""

import argparse
import sys
from pathlib import Path

from csharp import csharp_files
from description import Api, read_api

ROOT: Path = Path(__file__).resolve().parents[2]
NOTICE: str = "Written by scripts/bindings/generate.py. Do not edit."


def lua_declarations(api: Api) -> str:
    constants = [f"static const uint32_t RIPOSTE_{name} = {value};" for name, value in api.constants.items()]
    return "\n".join([f"-- {NOTICE}", "return [[", *constants, *api.declarations, "]]", ""])


def trace_names(api: Api) -> str:
    lines = [f"// {NOTICE}", "// The name of each RIPOSTE_* constant in a trace, by its value.", "#pragma once", "",
             "#include <array>", "#include <string_view>", "", "// clang-format off",
             "namespace riposte::compiler::api_names {", ""]
    for each in api.enums:
        by_value = {value: name.lower() for name, value in each.members.items()}
        # The others are sparse, and no trace names them.
        if each.prefix and max(by_value) < 256:
            names = ", ".join(f'"{by_value.get(value, "")}"' for value in range(max(by_value) + 1))
            lines.append(f"inline constexpr auto {each.prefix.lower()[:-1]} = std::to_array<std::string_view>({{{names}}});")
    return "\n".join([*lines, "", "}  // namespace riposte::compiler::api_names", ""])


def unreal_sources() -> str:
    sources = sorted(each.relative_to(ROOT / "runtime").as_posix() for each in ROOT.glob("runtime/src/*/*.cpp"))
    lines = [f"// {NOTICE}", "// The build tool compiles only what lies inside a module, so the runtime's sources are named here.",
             "// RIPOSTE_API expands to a macro of this header.", '#include "HAL/Platform.h"', ""]
    return "\n".join([*lines, *(f'#include "{each}"' for each in sources), ""])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    only_checks = parser.parse_args().check
    api = read_api(ROOT / "runtime/include/riposte")
    files = {f"runtime/engines/csharp/Generated/{name}": text for name, text in csharp_files(api, NOTICE).items()}
    files["samples/love/riposte/declarations.lua"] = lua_declarations(api)
    files["compiler/play/api_names.hpp"] = trace_names(api)
    files["runtime/engines/unreal/Source/Riposte/Private/RiposteRuntime.cpp"] = unreal_sources()
    stale = [path for path, text in files.items() if not (ROOT / path).exists() or (ROOT / path).read_text() != text]
    if only_checks and stale:
        sys.exit("Run scripts/bindings/generate.py, to bring these up to date:\n" + "\n".join(stale))
    for path in stale:
        (ROOT / path).write_bytes(files[path].encode())


if __name__ == "__main__":
    main()
