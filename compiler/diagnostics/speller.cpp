#include "diagnostics/speller.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

#include <fmt/format.h>

#include "diagnostics/wording.hpp"

namespace riposte::compiler {
namespace {

// Swapping two neighbours counts as one edit.
std::size_t edit_distance(std::string_view left, std::string_view right) {
  std::vector<std::size_t> older(right.size() + 1);
  std::vector<std::size_t> above(right.size() + 1);
  std::vector<std::size_t> row(right.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (std::size_t down = 1; down <= left.size(); ++down) {
    older.swap(above);
    above.swap(row);
    row[0] = down;
    for (std::size_t across = 1; across <= right.size(); ++across) {
      const std::size_t change = left[down - 1] == right[across - 1] ? 0 : 1;
      row[across] = std::min({above[across] + 1, row[across - 1] + 1, above[across - 1] + change});
      if (down > 1 && across > 1 && left[down - 1] == right[across - 2] && left[down - 2] == right[across - 1]) {
        row[across] = std::min(row[across], older[across - 2] + 1);
      }
    }
  }
  return row.back();
}

// A tag without its parents, or a name with its file's extensions, is one slip however long.
std::size_t distance_between(const std::string& wrong, const std::string& name) {
  const bool is_one_slip = name.ends_with("." + wrong) || (wrong.starts_with(name + ".") && wrong.ends_with(".json"));
  return is_one_slip ? 1 : edit_distance(wrong, name);
}

}  // namespace

std::optional<Spelling> Speller::nearest(std::string_view wrong, std::span<const std::string_view> names) {
  const std::string folded = fold_case(wrong);
  std::optional<Spelling> best;
  std::size_t min = SIZE_MAX;
  for (std::size_t index = 0; index < names.size(); ++index) {
    const std::size_t work = (folded.size() + 4) * (names[index].size() + 4);
    allowance_ -= std::min(allowance_, work);
    if (allowance_ == 0) return std::nullopt;
    const std::size_t distance = distance_between(folded, fold_case(names[index]));
    if (distance >= min) continue;
    min = distance;
    best = Spelling{.index = index,
                    .is_close = distance <= (std::max(folded.size(), names[index].size()) + 2) / 3,
                    .edits = distance};
  }
  return best;
}

std::vector<std::size_t> Speller::as_near_as(std::string_view wrong, std::span<const std::string_view> names,
                                             std::size_t index) {
  const auto distance_to = [&](std::string_view name) { return distance_between(fold_case(wrong), fold_case(name)); };
  const std::size_t furthest = distance_to(names[index]);
  std::vector<std::size_t> found;
  for (std::size_t each = 0; each < names.size(); ++each) {
    if (distance_to(names[each]) <= furthest) found.push_back(each);
  }
  return found;
}

std::string Speller::hint(std::string_view wrong, std::span<const std::string_view> names, std::string_view otherwise) {
  const auto found = nearest(wrong, names);
  if (!found) return std::string(otherwise);
  if (found->is_close) return fmt::format("did you mean {}?", quote(names[found->index]));
  return fmt::format("{}; the nearest is {}", otherwise, quote(names[found->index]));
}

}  // namespace riposte::compiler
