import shutil
import subprocess
import sys

from harness import GAME, LIBRARY, SOURCE, TABLES, GameTest


class Start(GameTest):
    def lay_out(self, game, library, tables):
        root = self.folder / "a root with späces"
        shutil.copytree(GAME, root / game)
        for folder in (library, tables):
            (root / folder).mkdir(parents=True, exist_ok=True)
        shutil.copy(LIBRARY, root / library / "libriposte_runtime.so")
        shutil.copy(TABLES, root / tables / "oath.rpb")
        return root / game

    def assertPlays(self, folder):
        (self.folder / "script.txt").write_text("# A comment\ntap return\ntap j\nrun 1\n")
        game = self.launch("--script", "script.txt", folder=folder)
        self.assertIn("1 champion#0 starts slash_1", game.process.stdout.read())
        self.assertEqual(game.process.wait(), 0)

    def test_it_finds_its_files_in_a_checkout(self):
        self.assertPlays(self.lay_out("samples/love", "build/lib", "build").relative_to(self.folder))

    def test_it_finds_its_files_in_a_package(self):
        self.assertPlays(self.lay_out("share/riposte/samples/love", "lib", "share/riposte/samples"))

    def test_it_says_what_is_wrong(self):
        (self.folder / "bad.rpb").write_bytes(TABLES.read_bytes()[:-1])
        (self.folder / "bad.txt").write_text("dance\n")
        for arguments, message in [(["--tables", "gone.rpb"], "gone.rpb: cannot read it"), (["--tables", "bad.rpb"], "bad.rpb: "),
                                   (["--library", "./gone.so"], "cannot load the runtime"), (["--seed", "x"], "usage: "),
                                   (["--script", "bad.txt"], "no command: dance")]:
            game = self.launch("--library", LIBRARY, "--tables", TABLES, *arguments)
            self.assertIn(message, game.process.stdout.read())
            self.assertEqual(game.process.wait(), 1)
