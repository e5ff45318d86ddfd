#!/usr/bin/env python3
"""Records what this version promises in tests/compatibility/MAJOR.MINOR. Run it after a build, once a release."""
import json
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
HEADERS = ROOT / "runtime/include"
RIPOSTE = str(ROOT / "build/bin/riposte")
# They run in the release's folder, in this order. The last three change a copy of its content.
JSON_COMMANDS = [
    "riposte inspect tables.rpb --json",
    "riposte play content/cut.scenario.json --json",
    "riposte play content/fight.scenario.json --json",
    "riposte simulate content/brawl.encounter.json --runs 2 --json",
    "riposte simulate content/war.encounter.json --runs 2 --json",
    "riposte route cut --project content --moveset sword --json",
    "cp -r content a && echo { >a/sword.weapon.json && riposte validate a --format json",
    "cp -r content b && echo '{\"health\": 7}' >b/brute.fighter.json && riposte diff content b --json",
]


def run(*words: str, text: str | None = None) -> str:
    return subprocess.run(words, input=text, check=True, capture_output=True, text=True).stdout


def c_header() -> str:
    text = "".join(path.read_text() for path in sorted(HEADERS.glob("riposte/*.h")))
    return re.sub(r"/\*.*?\*/", "", text, flags=re.S)


def abi_claims(header: str) -> list[tuple[str, str]]:
    """Each C expression that must keep its value, or with >=, may only grow."""
    names = re.findall(r"^\s+(RIPOSTE_\w+) =", header, re.M) + re.findall(r"[{,] (RIPOSTE_\w+) =", header)
    found = [(name, "==") for name in sorted({"RIPOSTE_NONE", *names})]
    for name, body in re.findall(r"^(?:typedef )?struct (riposte_\w+) \{(.*?)^\}", header, re.S | re.M):
        members = [re.findall(r"\(\*(\w+)\)|(\w+)(?:\[\w+\])?$", each.strip())[0] for each in body.split(";")[:-1]]
        fields = [pointer or plain for pointer, plain in members]
        grows = fields[0] == "size" or name in ("riposte_event", "riposte_shape", "riposte_verdict")
        found.append((f"sizeof({name})", ">=" if grows else "=="))
        for field in (each for each in fields if each != "reserved"):
            found += [(f"offsetof({name}, {field})", "=="), (f"sizeof((({name}*)0)->{field})", "==")]
    return found


def abi_text() -> str:
    header = c_header()
    claims = abi_claims(header)
    prints = "".join(f'printf("%llu\\n", (unsigned long long)({each}));' for each, _ in claims)
    with tempfile.TemporaryDirectory() as folder:
        probe = f"#include <stdio.h>\n#include <riposte/riposte.h>\nint main(void) {{{prints}}}"
        run("cc", "-xc", f"-I{HEADERS}", "-", "-o", f"{folder}/probe", text=probe)
        values = run(f"{folder}/probe").split()
    lines = [f"KEEPS({each} {test} {value}U);" for (each, test), value in zip(claims, values, strict=True)]
    for result, name, parameters in re.findall(r"^RIPOSTE_API ([\w *]+?) ?(riposte_\w+)\((.*?)\);", header, re.S | re.M):
        lines.append(f"KEEPS(_Generic(&{name}, {result} (*)({' '.join(parameters.split())}): 1, default: 0));")
    return ("/* Written by scripts/freeze_release.py. Layouts are those of a 64-bit platform. */\n"
            "#include <riposte/riposte.h>\n#define KEEPS(claim) _Static_assert(claim, #claim)\n" + "\n".join(lines) + "\n")


def cli_record(release: Path) -> dict[str, object]:
    commands = re.findall(r"^  (\w+) ", run(RIPOSTE, "--help").split("Subcommands:")[1].split("Examples:")[0], re.M)
    flags = {each: sorted(set(re.findall(r"(?<![\w-])--?[a-z][\w-]*", run(RIPOSTE, each, "--help").split("Examples:")[0])))
             for each in commands}
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(release, folder, dirs_exist_ok=True)
        outputs = {each: json.loads(subprocess.run(each.replace("riposte ", RIPOSTE + " "), shell=True, cwd=folder,
                                                   check=False, capture_output=True).stdout)
                   for each in JSON_COMMANDS}
    codes = re.findall(r"^([a-z-]+) +(?:error|warning)", run(RIPOSTE, "explain"), re.M)
    return {"flags": flags, "codes": codes, "outputs": outputs}


def freeze_fight(release: Path) -> None:
    """A C# program, with the save game and the recording that it writes, and what each must go on showing."""
    shutil.copy(release.parent / "Game.cs", release)
    bindings = [str(path) for path in sorted(ROOT.glob("runtime/engines/csharp/**/*.cs"))]
    with tempfile.TemporaryDirectory() as folder:
        run("mcs", "-unsafe", f"-out:{folder}/Game.exe", str(release / "Game.cs"), *bindings)
        stands = run("env", "-C", str(release), f"LD_LIBRARY_PATH={ROOT}/build/lib", "mono", f"{folder}/Game.exe", "play")
    (release / "saved.txt").write_text(stands)
    (release / "replay.json").write_text(run(RIPOSTE, "replay", str(release / "fight.rpr"), "--json"))


def main() -> None:
    release = ROOT / "tests/compatibility" / run(RIPOSTE, "--version").split()[1].rsplit(".", 1)[0]
    if release.exists():
        sys.exit(f"{release.name} is frozen already; raise the version in runtime/include/riposte/base.h")
    shutil.copytree(ROOT / "tests/fixtures/full", release / "content")
    run(RIPOSTE, "bake", str(release / "content"), "-o", str(release / "tables.rpb"), "--header", str(release / "names.inc"))
    run(RIPOSTE, "export", "sheet", "--project", str(release / "content"), "-o", str(release / "moves.csv"))
    shutil.copy(release.parent / "program.c", release)
    freeze_fight(release)
    # Between them, these two call nearly all of the C++ face.
    for path in [*ROOT.glob("tests/standalone/*exercise.?pp"), ROOT / "tests/support/random.hpp"]:
        (release / path.parent.name).mkdir(exist_ok=True)
        shutil.copy(path, release / path.parent.name)
    (release / "abi.c").write_text(abi_text())
    run("clang-format-19", "-i", str(release / "abi.c"))
    (release / "symbols.txt").write_text(run("nm", "-D", "--defined-only", "-j", str(ROOT / "build/lib/libriposte_runtime.so")))
    (release / "cli.json").write_text(json.dumps(cli_record(release), ensure_ascii=False) + "\n")


if __name__ == "__main__":
    main()
