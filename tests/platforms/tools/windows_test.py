"""What only Windows does, under wine. RIPOSTE_BYSTANDER names the program built from bystander.cpp."""

import contextlib
import os
import re
import shutil
import subprocess
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from installed import ROOT, ToolsTest

BYSTANDER = os.environ["RIPOSTE_BYSTANDER"]
WINE = Path(os.environ["WINEPREFIX"])


class Windows(ToolsTest):
    @contextlib.contextmanager
    def held_open(self, file: str) -> Iterator[None]:
        pipe = subprocess.PIPE
        with subprocess.Popen(["wine", BYSTANDER, "hold", file], cwd=self.folder, stdin=pipe, stdout=pipe) as holder:
            assert holder.stdout is not None
            self.assertIn(b"held", holder.stdout.readline())
            yield

    def install(self, program: str) -> None:
        path = WINE / "drive_c" / "Program Files" / program
        path.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(BYSTANDER, path)
        self.addCleanup(path.unlink)

    def test_the_runtime_loads_with_no_other_file(self) -> None:
        shutil.copy(ROOT / "bin" / "riposte_runtime.dll", self.folder)
        done = subprocess.run(["wine", BYSTANDER, "load", "./riposte_runtime.dll"], cwd=self.folder)
        self.assertEqual(done.returncode, 0)

    def test_the_manuals_links_lead_to_files(self) -> None:
        pages = list((ROOT / "share" / "doc").rglob("*.md"))
        self.assertIn("tutorial.md", [page.name for page in pages])
        for page in pages:
            for link in re.findall(r"\]\(([^)#: ]+)[)#]", page.read_text("utf-8")):
                self.assertTrue((page.parent / link).exists(), f"{page}: {link}")

    def test_a_file_that_another_program_holds_is_left_whole_and_named(self) -> None:
        self.sample("souls")
        (self.folder / "game.rpb").write_text("old")
        with self.held_open("game.rpb"):
            self.assertRegex(self.riposte("bake", "souls", "-o", "game.rpb", status=2), "game.rpb: Sharing violation")
        self.assertEqual((self.folder / "game.rpb").read_text(), "old")
        self.assertEqual(list(self.folder.glob("*.tmp")), [])

    def test_changes_that_start_together_take_turns(self) -> None:
        project = self.sample("oath")
        weapons = [file.name.split(".")[0] for file in (project / "weapons").iterdir()]
        with ThreadPoolExecutor(len(weapons)) as pool:
            list(pool.map(lambda name: self.riposte("rename", "weapon", name, f"new_{name}", "--project", "oath"), weapons))
        self.assertEqual(len(list(project.glob("weapons/new_*"))), len(weapons))
        self.riposte("test", "oath")
        self.assertFalse((project / ".riposte-lock").exists())

    def test_two_spellings_of_one_file_are_one_file(self) -> None:
        self.sample("souls")
        (self.folder / "out.h").write_text("old")
        self.riposte("bake", "souls", "-o", "OUT.H", "--header", "out.h", status=2)
        self.assertEqual((self.folder / "out.h").read_text(), "old")

    def test_no_spelling_of_an_output_replaces_content_or_the_other_output(self) -> None:
        project = self.sample("souls")
        before = (project / "riposte.json").read_bytes()
        for name in ("Riposte.json", "riposte.json."):
            self.assertIn("content file", self.riposte("bake", "souls", "-o", f"souls/{name}", status=2))
        self.assertEqual((project / "riposte.json").read_bytes(), before)
        self.assertIn("same file", self.riposte("bake", "souls", "-o", "new.rpb", "--header", "NEW.RPB", status=2))

    def test_a_project_file_in_another_case_is_named(self) -> None:
        project = self.sample("souls")
        (project / "riposte.json").rename(project / "Riposte.json")
        self.assertIn("in lower case", self.riposte("validate", "souls", status=2))

    def test_a_wildcard_is_expanded(self) -> None:
        project = self.sample("souls")
        for name, tag in (("one é", "First"), ("two", "Second")):
            (self.folder / f"{name}.ini").write_text(f'[/Script/GameplayTags.GameplayTagsList]\nGameplayTagList=(Tag="{tag}")\n')
        self.riposte("import", "tags", "*.ini", "--project", "souls")
        self.assertRegex((project / "riposte.json").read_text(), '(?s)"First".*"Second"')

    def test_a_project_may_lie_deeper_than_260_characters(self) -> None:
        place = "/".join(["a long folder name " + "x" * 60] * 4)
        self.sample("oath", place)
        self.assert_bakes_as_on_linux(place, "oath")
        self.riposte("rename", "weapon", "katana", "blade", "--project", place)
        self.assertTrue((self.folder / place / "weapons" / "blade.weapon.json").exists())

    def test_a_project_may_lie_on_a_share(self) -> None:
        share = WINE / "dosdevices" / "unc" / "studio" / "work"
        share.parent.mkdir(parents=True, exist_ok=True)
        elsewhere = self.sample("oath", "shared/oath").parent
        share.symlink_to(elsewhere)
        self.addCleanup(share.unlink)
        self.assert_bakes_as_on_linux(r"\\studio\work\oath", "oath")
        self.riposte("rename", "weapon", "katana", "blade", "--project", r"\\studio\work\oath")
        self.riposte("test", r"\\studio\work\oath\scenarios")
        self.assertTrue((elsewhere / "oath" / "weapons" / "blade.weapon.json").exists())

    def test_graphviz_is_found_where_it_installs_and_never_in_the_working_folder(self) -> None:
        self.sample("souls")
        shutil.copy(BYSTANDER, self.folder / "dot.exe")
        graph = ("graph", "souls", "--moveset", "sword", "-o", "g.svg")
        self.assertIn("https://graphviz.org/download", self.riposte(*graph, status=2))
        self.assertIn("https://graphviz.org/download", self.riposte("report", "souls", "-o", "report"))
        self.assertFalse((self.folder / "called.txt").exists())
        self.install("Graphviz/bin/dot.exe")
        self.riposte(*graph)
        self.assertEqual((self.folder / "g.svg").read_text(), "drawn\n")

    def test_git_gets_its_arguments_whole(self) -> None:
        self.sample("souls", "魂 1")
        self.assertIn("https://git-scm.com", self.riposte("merge", "--install", "--project", "魂 1", status=2))
        self.install("Git/cmd/git.exe")
        self.riposte("merge", "--install", "--project", "魂 1\\")
        called = (self.folder / "called.txt").read_text("utf-16-le").splitlines()
        self.assertEqual(called[:5], ["-C", "魂 1\\", "config", "--local", "merge.riposte.driver"])
        self.assertIn(f"{ROOT}/bin/riposte.exe' merge --path=./%P %O %A %B", called[5])
