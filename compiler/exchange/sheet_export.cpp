#include <fmt/format.h>

#include "exchange/sheet.hpp"
#include "exchange/sheet_header.hpp"
#include "io/files.hpp"

namespace riposte::compiler {
namespace {

// Each move where it is defined, and again wherever it is overridden.
std::vector<const Move*> written_moves(const Project& project, std::span<const Index> movesets) {
  const std::set<Index> chosen(movesets.begin(), movesets.end());
  std::vector<const Move*> moves;
  for (Index index = 0; index < project.movesets.size(); ++index) {
    if (!chosen.empty() && !chosen.contains(index)) continue;
    std::ranges::copy_if(project.movesets[index].moves, std::back_inserter(moves),
                         [&](const Move* move) { return move->owner == index; });
  }
  return moves;
}

// A rare field of a hit has columns only where some move sets it.
void add_item_columns(std::vector<SheetColumn>& columns, const std::string& group, std::span<const Move* const> moves) {
  std::set<std::string, std::less<>> used{"tag", "first", "last", "frame", "hit_stun", "block_stun", "hit_stop"};
  if (group == "hits") used.insert("damage");
  std::size_t max_items = group == "hits" || group == "windows" ? 1 : 0;
  // By the item, and then by the heading in any case.
  std::map<std::size_t, std::map<std::string, SheetColumn>> deeper;
  for (const Move* move : moves) {
    const std::vector<Value> items = move->source[group].items();
    max_items = std::max(max_items, items.size());
    if (items.empty()) continue;
    for (const SheetColumn& column : deep_columns(group, move->source[group].json()))
      deeper[column.item].emplace(fold_case(column.part), column);
    for (const Value& item : items) {
      for (const Value& field : item.members()) used.emplace(field.key());
    }
  }
  const std::vector<std::string> parts = parts_of(group);
  for (std::size_t item = 1; item <= max_items; ++item) {
    for (const std::string& part : parts) {
      if (used.contains(part)) columns.push_back({group, item, part});
    }
    for (const auto& [heading, column] : deeper[item]) columns.push_back(column);
  }
}

// These are there only where some move has a gravity scale, sideways root motion, or a number in its execution.
void add_space_columns(std::vector<SheetColumn>& columns, std::span<const Move* const> moves) {
  if (std::ranges::any_of(moves, [](const Move* move) { return move->source["gravity_scale"].is_given(); }))
    columns.push_back({"gravity_scale"});
  if (std::ranges::any_of(moves,
                          [](const Move* move) { return move->source["root_motion"].type() == json_type::array; }))
    columns.insert(columns.end(), {{"root_motion", 0, "forward"}, {"root_motion", 0, "right"}});
  std::map<std::string, SheetColumn> of_throws;
  for (const Move* move : moves) {
    const Value execution = move->source["execution"];
    if (!execution.is_given()) continue;
    for (const SheetColumn& column : deep_columns("execution", execution.json()))
      of_throws.emplace(fold_case(column.part), column);
  }
  for (const auto& [heading, column] : of_throws) columns.push_back(column);
}

// Otherwise a column that a designer adds would be blank beside a recorded value, and so remove it.
void forget_hidden_groups(RowRecord& record, const std::set<std::string, std::less<>>& shown) {
  for (const std::string_view group : optional_groups) {
    if (shown.contains(group)) continue;
    record.groups.erase(group);
    record.inherited.erase(std::string(group));
  }
}

std::vector<SheetColumn> columns_for(const Project& project, std::span<const Move* const> moves) {
  std::vector<SheetColumn> columns{{"length"}, {"cooldown"}};
  for (const std::string_view resource : project.names.resources.all())
    columns.push_back({"cost", 0, std::string(resource)});
  add_item_columns(columns, "hits", moves);
  add_item_columns(columns, "windows", moves);
  add_item_columns(columns, "effects", moves);
  add_item_columns(columns, "hurtboxes", moves);
  add_space_columns(columns, moves);
  return columns;
}

}  // namespace

std::string sheet_text(const Project& project, std::string_view salt, std::span<const Index> movesets) {
  const std::vector<const Move*> moves = written_moves(project, movesets);
  const std::vector<SheetColumn> columns = columns_for(project, moves);
  std::set<std::string, std::less<>> shown;
  for (const SheetColumn& column : columns) shown.insert(column.group);
  MoveFields fields(project);
  std::vector<std::pair<RowRecord, std::vector<std::string>>> records;
  std::size_t record_columns = 1;
  std::map<Index, std::size_t> moveset_rows;
  for (const Move* move : moves) ++moveset_rows[move->owner];
  for (const Move* move : moves) {
    RowRecord record =
        record_of(project, fields, move->owner, project.movesets[move->owner].move_names.find(move->name));
    forget_hidden_groups(record, shown);
    record.moveset_rows = moveset_rows[move->owner];
    record.origin = short_hash(fmt::format("{}{}", salt, record_text(record)));
    std::vector<std::string> cells = record_cells(record_text(record));
    record_columns = std::max(record_columns, cells.size());
    records.emplace_back(std::move(record), std::move(cells));
  }

  std::vector<std::string> cells{"moveset", "move"};
  cells.insert(cells.end(), read_only_headings.begin(), read_only_headings.end());
  std::ranges::transform(columns, std::back_inserter(cells), &SheetColumn::heading);
  for (std::size_t number = 1; number <= record_columns; ++number) cells.push_back(record_heading(number));
  const std::size_t width = cells.size();
  if (width > max_sheet_columns)
    throw UsageError(
        fmt::format("the sheet would have {} columns, and a spreadsheet holds 16,384; split the move with the most "
                    "hits, windows or effects",
                    width));
  std::string text = "\uFEFF" + csv_line(cells);
  for (const auto& [record, last_cells] : records) {
    cells = {name_cell(record.moveset), name_cell(record.move)};
    cells.insert(cells.end(), record.read_only.begin(), record.read_only.end());
    for (const SheetColumn& column : columns) cells.push_back(cell_text(record.cell(column)));
    cells.insert(cells.end(), last_cells.begin(), last_cells.end());
    cells.resize(width);
    text += csv_line(cells);
    if (text.size() > max_file_bytes)
      throw UsageError("the sheet would pass 64 MiB, which is the most that can be imported; export fewer movesets");
  }
  return text;
}

}  // namespace riposte::compiler
