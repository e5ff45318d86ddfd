#include "exchange/tag_file.hpp"

#include <sstream>

#include <fmt/format.h>

#include "diagnostics/wording.hpp"
#include "exchange/text_table.hpp"
#include "model/names.hpp"

namespace riposte::compiler {
namespace {

// Unreal writes an empty name as None.
bool is_empty_name(std::string_view name) { return name.empty() || names_match(name, "None"); }

std::string checked_tag(std::string_view tag, const std::string& place) {
  std::optional<std::string> fault = name_fault(tag, NameKind::tag);
  if (!fault) fault = unreal_tag_fault(tag);
  if (!encoding_advice(tag).empty()) fault = fmt::format("cannot be read, since {}", encoding_advice(tag));
  if (fault) throw ImportFault(fmt::format("{}: the tag {} {}", place, quote(tag), *fault));
  return std::string(tag);
}

// (Tag="A.B",DevComment="text, with \"quotes\""), by folded key.
std::map<std::string, std::string> struct_fields(std::string_view text, const std::string& place) {
  std::map<std::string, std::string> fields;
  std::string key;
  std::string value;
  bool is_quoted = false;
  for (std::size_t at = 1; text.starts_with('(') && at < text.size(); ++at) {
    const char letter = text[at];
    if (letter == '"') {
      is_quoted = !is_quoted;
    } else if (is_quoted) {
      value += letter == '\\' && at + 1 < text.size() ? text[++at] : letter;
    } else if (letter == '=' && key.empty()) {
      key = fold_case(trimmed(std::exchange(value, {})));
    } else if (letter == ',' || letter == ')') {
      fields[std::exchange(key, {})] = trimmed(std::exchange(value, {}));
      if (letter == ')') return fields;
    } else {
      value += letter;
    }
  }
  throw ImportFault(
      fmt::format(R"({}: this entry is cut short or misspelt; one reads (Tag="A.B",DevComment=""))", place));
}

// No INI library knows Unreal's commands before a key: + adds, - removes and ! clears.
class IniReader {
 public:
  void read_line(std::string_view line, const std::string& place) {
    is_about_tags_ = is_about_tags_ || fold_case(line).starts_with("[/script/gameplaytags.");
    const std::size_t equals = line.find('=');
    if (equals == std::string_view::npos) return;
    const char command = std::string_view("+-!.").find(line.front()) == std::string_view::npos ? '\0' : line.front();
    const std::string key = fold_case(trimmed(line.substr(0, equals).substr(command == '\0' ? 0 : 1)));
    const std::string_view value = trimmed(line.substr(equals + 1));
    if (key == "gameplaytagtablelist" && command != '-' && command != '!') tables_.push_back(quote(value));
    const bool is_redirect = key == "gameplaytagredirects";
    if (!is_redirect && key != "gameplaytaglist" && key != "restrictedgameplaytaglist") return;
    is_about_tags_ = true;
    List& list = lists_[key];
    if (command == '!') {
      list = {};
      return;
    }
    auto fields = struct_fields(value, place);
    const std::string& tag = fields[is_redirect ? "oldtagname" : "tag"];
    if (!tag.empty() && is_empty_name(tag)) return;
    const Entry entry{.tag = checked_tag(tag, place), .to = is_redirect ? fields["newtagname"] : "", .place = place};
    // Unreal removes only an entry that is the same in every field, so a changed comment is a removal and an addition.
    const std::string identity = fold_case(entry.tag + "\n" + entry.to + "\n" + fields["devcomment"]);
    if (command == '-') {
      list.erase(identity);
    } else {
      list.try_emplace(identity, ++count_, entry);
    }
  }

  [[nodiscard]] std::optional<TagFile> finish() const {
    if (!is_about_tags_) return std::nullopt;
    std::map<std::size_t, std::pair<bool, const Entry*>> in_order;
    for (const auto& [key, list] : lists_) {
      for (const auto& [identity, numbered] : list)
        in_order[numbered.first] = {key == "gameplaytagredirects", &numbered.second};
    }
    TagFile file;
    for (const auto& [number, each] : in_order) {
      const auto& [is_redirect, entry] = each;
      if (!is_redirect) {
        file.tags.push_back(entry->tag);
      } else if (!is_empty_name(entry->to)) {
        file.redirects.push_back({entry->tag, checked_tag(entry->to, entry->place), entry->place});
      }
    }
    file.why_empty =
        tables_.empty() ? "it has no GameplayTagList entry"
                        : fmt::format("they are in the data table {}; export that as CSV in Unreal, and import the CSV",
                                      listed(tables_, "and"));
    return file;
  }

 private:
  struct Entry {
    std::string tag;
    std::string to;
    std::string place;
  };
  using List = std::map<std::string, std::pair<std::size_t, Entry>>;

  std::map<std::string, List> lists_;
  std::vector<std::string> tables_;
  std::size_t count_ = 0;
  bool is_about_tags_ = false;
};

std::optional<TagFile> read_ini(const std::string& name, std::string_view text) {
  IniReader reader;
  for (std::size_t number = 1; !text.empty(); ++number) {
    const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
    if (const std::string_view line = trimmed(text.substr(0, end)); !line.empty())
      reader.read_line(line, fmt::format("{}: line {}", name, number));
    text.remove_prefix(std::min(end + (text.substr(end).starts_with("\r\n") ? 2 : 1), text.size()));
  }
  return reader.finish();
}

std::optional<TagFile> read_tag_table(const std::string& name, std::string_view text) {
  const auto is_tag = [](const std::string& cell) { return heading_key(cell) == "tag"; };
  const auto table =
      read_table(name, text, [&](std::span<const std::string> cells) { return std::ranges::any_of(cells, is_tag); });
  if (!table) return std::nullopt;
  const std::vector<std::string>& headings = table->header.cells;
  const auto column = static_cast<std::size_t>(std::ranges::find_if(headings, is_tag) - headings.begin());
  if (std::ranges::count_if(headings, is_tag) > 1)
    throw ImportFault(
        fmt::format(R"({}: row {}: two columns are headed "Tag"; remove one)", name, table->header.number));
  TagFile file{.tags = {}, .redirects = {}, .why_empty = R"(its "Tag" column is empty)"};
  // A sort with no frozen row leaves the header among the tags. A title has spaces, or is one word in its row.
  std::vector<TableRow> rows;
  std::ranges::copy_if(table->above, std::back_inserter(rows), [&](const TableRow& row) {
    const std::string_view tag = column < row.cells.size() ? trimmed(row.cells[column]) : "";
    const bool is_alone = std::ranges::count(row.cells, "") + 1 == std::ssize(row.cells);
    return !tag.empty() && tag.find(' ') == std::string_view::npos &&
           (!is_alone || tag.find('.') != std::string_view::npos);
  });
  rows.insert(rows.end(), table->rows.begin(), table->rows.end());
  for (const TableRow& row : rows) {
    const std::string place = fmt::format("{}: row {}, column {}", name, row.number, column_letters(column));
    if (column >= row.cells.size())
      throw ImportFault(place + ": the row ends before this column, so the file may be cut short");
    if (const std::string_view tag = trimmed(row.cells[column]); !is_empty_name(tag))
      file.tags.push_back(checked_tag(tag, place));
  }
  return file;
}

}  // namespace

std::optional<std::string> unreal_tag_fault(std::string_view tag) {
  if (tag.find_first_of("\"',") != std::string_view::npos) return "has a quote or a comma, which Unreal forbids";
  if (trimmed(tag) != tag) return "starts or ends with a space, which Unreal forbids";
  if (is_empty_name(tag)) return "is Unreal's word for no tag";
  return std::nullopt;
}

TagFile read_tag_file(const SourceFile& file) {
  const std::string name = printable(file.path);
  const std::string text = decoded_text(file);
  std::optional<TagFile> read = read_ini(name, text);
  if (!read) read = read_tag_table(name, text);
  if (!read)
    return {.tags = {},
            .redirects = {},
            .why_empty = R"(it is no gameplay tags .ini file, and no CSV with a "Tag" column)"};
  if (!read->tags.empty() || !read->redirects.empty()) read->why_empty.clear();
  return std::move(*read);
}

}  // namespace riposte::compiler
