#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace riposte::compiler {

struct Spelling {
  std::size_t index;
  bool is_close;  // near enough to be a slip of the hand
  std::size_t edits = 0;
};

// Finds the name nearest to a wrong one. It has a fixed allowance of work, after which it finds nothing,
// so that a project with very many wrong names and very many right ones still compiles in linear time.
class Speller {
 public:
  std::optional<Spelling> nearest(std::string_view wrong, std::span<const std::string_view> names);

  // Every name that is no further from `wrong` than the one at `index`. It costs as much as `nearest` did.
  static std::vector<std::size_t> as_near_as(std::string_view wrong, std::span<const std::string_view> names,
                                             std::size_t index);

  // Offers the nearest name, or else says `otherwise`.
  std::string hint(std::string_view wrong, std::span<const std::string_view> names, std::string_view otherwise);

 private:
  std::size_t allowance_ = 50'000'000;
};

}  // namespace riposte::compiler
