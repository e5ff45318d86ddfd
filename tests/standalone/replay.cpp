// Restores a random fight in a process of its own, built with other flags, and prints the hash after each tick.
// Usage: replay TABLES SNAPSHOT SEED FROM UNTIL [world]; for a world it prints only the last.
#include <cstdlib>
#include <iostream>

#include "standalone/baked_files.hpp"
#include "standalone/exercise.hpp"
#include "standalone/world_exercise.hpp"

int main(int count, char** arguments) {
  using namespace riposte::testing;
  if (count != 6 && count != 7) return 2;
  const auto number = [&](int index) { return static_cast<uint32_t>(std::strtoul(arguments[index], nullptr, 10)); };
  const std::vector<char> bytes = bytes_of_file(arguments[1]);
  const std::vector<char> snapshot = bytes_of_file(arguments[2]);
  const riposte::Tables tables(bytes.data(), bytes.size());
  if (count == 7) {
    WorldExercise mob(tables, number(3));
    if (mob.world.restore(std::as_bytes(std::span(snapshot))) != RIPOSTE_OK) return 1;
    mob.play(number(4), number(5));
    std::cout << mob.world.hash();
    return 0;
  }
  Exercise exercise(tables, number(3));
  if (!exercise.restore(std::as_bytes(std::span(snapshot)))) return 1;
  for (uint32_t tick = number(4); tick < number(5); ++tick) {
    exercise.play(tick, tick + 1);
    std::cout << exercise.hash() << '\n';
  }
}
