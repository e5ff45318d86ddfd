#include "merge/conflict_log.hpp"

#include <fmt/format.h>

#include "diagnostics/wording.hpp"

namespace riposte::compiler {
namespace {

void make_singular(std::string& noun) {
  if (noun.ends_with("ches")) noun.pop_back();
  if (noun.ends_with("che") || noun.ends_with('s')) noun.pop_back();
}

std::string place_text(std::span<const ConflictLog::Step> path) {
  std::vector<std::string> parts;
  bool follows_a_field = false;
  for (const ConflictLog::Step& step : path) {
    const bool is_field = step.into == ConflictLog::Step::Into::field;
    if (is_field || !follows_a_field) {
      parts.push_back(is_field ? printable(step.key) : step.label);
    } else {
      make_singular(parts.back());
      parts.back() += " " + step.label;
    }
    follows_a_field = is_field;
  }
  return parts.empty() ? "the whole file" : fmt::format("{}", fmt::join(parts, ", "));
}

}  // namespace

MergeSide ConflictLog::add(const Versions& values) {
  Conflict& conflict = conflicts.emplace_back();
  conflict.place = place_text(path);
  for (const Step& step : path) conflict.keys.push_back(step.key);
  conflict.base = optional_copy(values.base);
  conflict.ours = optional_copy(values.ours);
  conflict.theirs = optional_copy(values.theirs);
  return options_.winner ? options_.winner(conflicts.size() - 1) : MergeSide::ours;
}

MergeSide ConflictLog::add(const Versions& values, std::string_view aspect) {
  const MergeSide winner = add(values);
  conflicts.back().place += fmt::format(", {}", aspect);
  return winner;
}

std::string value_text(const std::optional<Json>& value) {
  if (!value) return "absent";
  constexpr std::size_t max_bytes = 240;
  const std::string text = value->dump();
  std::size_t end = std::min(text.size(), max_bytes);
  while (end < text.size() && continues_code_point(text[end])) --end;
  return printable(text.substr(0, end)) + (end < text.size() ? "…" : "");
}

}  // namespace riposte::compiler
