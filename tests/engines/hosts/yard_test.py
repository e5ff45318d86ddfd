"""The two hosts of samples/hosts/yard: one lets the runtime move bodies, and the other moves them itself."""

import os
import re
import subprocess
import unittest


def play(host: str) -> list[tuple[int, str]]:
    printed = subprocess.check_output([os.environ[host], os.environ["TABLES"]], text=True)
    return [(int(tick), words) for tick, words in re.findall(r"tick (\d+): (.+)", printed)]


class Yard(unittest.TestCase):
    def test_the_runtime_launches_the_dummy_and_drives_it_into_the_wall(self) -> None:
        self.assertEqual([words for _, words in play("RUNTIME_MOVES")], [
            "takes 10", "plays tumble", "is pushed toward 220", "lands at 220", "plays get_up",
            "takes 15", "plays flinch", "is pushed toward 470",
            "takes 15", "plays flinch", "is pushed toward 720", "meets the wall at 600", "plays splat",
            "plays get_up"])

    def test_the_game_plays_the_same_but_tells_of_a_landing_a_tick_later(self) -> None:
        own = play("RUNTIME_MOVES")
        landing = next(tick for tick, words in own if words == "lands at 220")
        self.assertEqual(play("GAME_MOVES"), [(tick + (tick == landing), words) for tick, words in own])


if __name__ == "__main__":
    unittest.main()
