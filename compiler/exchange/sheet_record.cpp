#include "exchange/sheet_record.hpp"

#include <fmt/format.h>

#include "analysis/frame_advantage.hpp"
#include "io/base64.hpp"
#include "math/hash.hpp"
#include "source/parse.hpp"
#include "source/schema.hpp"

namespace riposte::compiler {
namespace {

constexpr std::string_view record_continued = "riposte-row-more.";
constexpr std::size_t hash_digits = 12;

Json exported_cell(const RowRecord& record, const SheetColumn& column) {
  const auto group = record.groups.find(column.group);
  return group == record.groups.end() || record.inherited.contains(column.group) ? Json() : column.value_in(*group);
}

bool is_usable(const RowRecord& record) {
  const auto is_a_cell = [](const Json& cell) {
    return cell.is_null() || cell.is_number() || (cell.is_string() && !cell.get_ref<const std::string&>().empty());
  };
  return fits(record.groups, Schema::of(Kind::moveset).shape().below("moves").below()) && record.cells.is_object() &&
         std::ranges::all_of(record.cells, is_a_cell) && record.replaced.is_object() &&
         std::ranges::all_of(record.replaced, [](const Json& values) { return values.is_array(); });
}

}  // namespace

Json RowRecord::cell(const SheetColumn& column) const {
  const auto found = cells.empty() ? cells.end() : cells.find(column.heading());
  return found != cells.end() ? *found : exported_cell(*this, column);
}

void RowRecord::set_cell(const SheetColumn& column, const Json& value) {
  cells.erase(column.heading());
  if (value != exported_cell(*this, column)) cells[column.heading()] = value;
}

bool RowRecord::has_replaced(const SheetColumn& column, const Json& value) const {
  const auto values = replaced.empty() ? replaced.end() : replaced.find(column.heading());
  return values != replaced.end() && std::find(values->begin(), values->end(), value) != values->end();
}

void RowRecord::note_replaced(const SheetColumn& column, const Json& value) {
  if (!has_replaced(column, value)) replaced[column.heading()].push_back(value);
}

RowRecord record_of(const Project& project, MoveFields& fields, Index moveset, Index slot) {
  const Move& move = *project.movesets[moveset].moves[slot];
  RowRecord record;
  record.moveset = project.movesets[moveset].name;
  record.move = move.name;
  for (const std::string_view group : sheet_groups) {
    const MoveField field{moveset, slot, std::string(group)};
    const Json* value = fields.own(field);
    if (value == nullptr && has_several_cells(group)) {
      value = fields.inherited(field);
      if (value != nullptr) record.inherited.insert(field.key);
    }
    if (value != nullptr && !value->is_null()) record.groups[field.key] = *value;
  }
  if (move.hits.empty()) return record;
  const FrameAdvantage advantage = frame_advantage(project, project.movesets[moveset], move);
  const auto text = [](std::optional<int32_t> ticks) { return ticks ? std::to_string(*ticks) : ""; };
  record.read_only = {std::to_string(phases_of(move.hits.items, move.length).startup), text(advantage.on_hit),
                      text(advantage.on_block)};
  return record;
}

std::string record_text(const RowRecord& record) {
  const Json parts =
      Json::array({record.origin, record.imports, record.moveset, record.move, record.groups, record.inherited,
                   record.cells, record.read_only, record.replaced, record.moveset_rows});
  const std::string digits = to_base64(parts.dump());
  return fmt::format("{}{}.{}", record_start, short_hash(digits), digits);
}

std::optional<RowRecord> parse_record(std::string_view text) {
  constexpr std::size_t digits_start = record_start.size() + hash_digits + 1;
  if (!text.starts_with(record_start) || text.size() < digits_start ||
      text.substr(record_start.size(), hash_digits) != short_hash(text.substr(digits_start)))
    return std::nullopt;
  const std::optional<Json> parsed = parse_json(from_base64(text.substr(digits_start)).value_or(""));
  if (!parsed) return std::nullopt;
  try {
    const Json& parts = *parsed;
    RowRecord record{parts.at(0), parts.at(1), parts.at(2), parts.at(3), parts.at(4),
                     parts.at(5), parts.at(6), parts.at(7), parts.at(8), parts.at(9)};
    return is_usable(record) ? std::optional(std::move(record)) : std::nullopt;
  } catch (const Json::exception&) {
    return std::nullopt;
  }
}

std::vector<std::string> record_cells(std::string_view text) {
  constexpr std::size_t max_cell = 32'000;
  std::vector<std::string> cells;
  for (std::size_t at = 0; at < text.size(); at += max_cell)
    cells.push_back(fmt::format("{}{}", at == 0 ? "" : record_continued, text.substr(at, max_cell)));
  return cells;
}

bool is_record_cell(std::string_view cell) {
  return cell.starts_with(record_start) || cell.starts_with(record_continued);
}

std::string record_text_in(std::span<const std::string> cells) {
  std::string text;
  for (const std::string& cell : cells) {
    if (cell.starts_with(record_start) && text.empty()) text = cell;
    if (cell.starts_with(record_continued)) text += cell.substr(record_continued.size());
  }
  return text;
}

std::string short_hash(std::string_view text) {
  const uint64_t hash = runtime::hash_of(std::as_bytes(std::span(text)));
  return fmt::format("{:016x}", hash ^ (hash << 32U)).substr(0, hash_digits);
}

}  // namespace riposte::compiler
