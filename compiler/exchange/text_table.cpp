#include "exchange/text_table.hpp"

#include <csv.h>
#include <fmt/format.h>
#include <unicode/ucnv.h>
#include <unicode/unistr.h>

#include "diagnostics/wording.hpp"

namespace riposte::compiler {
namespace {

class RowReader {
 public:
  RowReader(char separator, std::function<void(TableRow)> take) : take_(std::move(take)) {
    csv_init(&parser_, CSV_REPALL_NL);
    csv_set_delim(&parser_, static_cast<unsigned char>(separator));
  }
  RowReader(const RowReader&) = delete;
  RowReader& operator=(const RowReader&) = delete;
  ~RowReader() { csv_free(&parser_); }

  // False where the text ends inside quotes.
  bool read(std::string_view text) {
    if (csv_parse(&parser_, text.data(), text.size(), add_cell, end_row, this) != text.size()) throw std::bad_alloc();
    // A stray quote inside a cell is harmless, but one that is never closed swallows every row after it.
    csv_set_opts(&parser_, CSV_STRICT | CSV_STRICT_FINI);
    return csv_fini(&parser_, add_cell, end_row, this) == 0;
  }

  [[nodiscard]] std::size_t row() const { return row_; }

 private:
  static void add_cell(void* text, std::size_t size, void* reader) {
    static_cast<RowReader*>(reader)->cells_.emplace_back(std::string_view(static_cast<const char*>(text), size));
  }

  static void end_row(int ending, void* reader) {
    RowReader& self = *static_cast<RowReader*>(reader);
    if (std::exchange(self.last_ending_, ending) == '\r' && ending == '\n' && self.cells_.empty()) return;
    TableRow row{.number = self.row_++, .cells = std::exchange(self.cells_, {})};
    if (!std::ranges::all_of(row.cells, &std::string::empty)) self.take_(std::move(row));
  }

  csv_parser parser_{};
  std::function<void(TableRow)> take_;
  std::vector<std::string> cells_;
  std::size_t row_ = 1;
  int last_ending_ = 0;
};

}  // namespace

std::string decoded_text(const SourceFile& file) {
  if (file.is_too_large) throw ImportFault(fmt::format("{}: this file is larger than 64 MiB", printable(file.path)));
  if (file.text.starts_with("PK\3\4"))
    throw ImportFault(fmt::format("{}: this is a workbook or an archive; save the sheet as CSV", printable(file.path)));
  const auto size = static_cast<int32_t>(file.text.size());
  int32_t mark = 0;
  UErrorCode status = U_ZERO_ERROR;
  const char* encoding = ucnv_detectUnicodeSignature(file.text.data(), size, &mark, &status);
  std::string text;
  icu::UnicodeString(file.text.data() + mark, size - mark, encoding != nullptr ? encoding : "UTF-8").toUTF8String(text);
  if (text.find('\0') != std::string::npos)
    throw ImportFault(
        fmt::format("{}: this is not text, or is UTF-16 without its byte-order mark; save it as UTF-8 text or CSV",
                    printable(file.path)));
  return text;
}

std::string_view encoding_advice(std::string_view text) {
  return text.find("\uFFFD") == std::string_view::npos ? "" : "the file is not UTF-8; save it as UTF-8";
}

std::optional<TextTable> read_table(std::string_view file, std::string_view text,
                                    const std::function<bool(std::span<const std::string>)>& is_header) {
  for (const char separator : {',', ';', '\t'}) {
    std::optional<TextTable> table;
    std::vector<TableRow> above;
    RowReader reader(separator, [&](TableRow row) {
      if (table && row.cells != table->header.cells) {
        table->rows.push_back(std::move(row));
      } else if (!table && is_header(row.cells)) {
        table = TextTable{.header = std::move(row), .above = std::move(above), .rows = {}};
      } else if (!table) {
        above.push_back(std::move(row));
      }
    });
    const bool is_whole = reader.read(text);
    if (table && !is_whole)
      throw ImportFault(
          fmt::format("{}: row {}: a quote opens here and is never closed", printable(file), reader.row()));
    if (table) return table;
  }
  return std::nullopt;
}

std::string_view trimmed(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
  return text.substr(0, text.find_last_not_of(" \t") + 1);
}

std::string heading_key(std::string_view heading) {
  std::string key = fold_case(heading);
  std::erase_if(key, [](char letter) { return std::string_view(" _-.:#").find(letter) != std::string_view::npos; });
  return key;
}

std::string column_letters(std::size_t column) {
  std::string letters;
  for (std::size_t left = column + 1; left > 0; left = (left - 1) / 26)
    letters.insert(letters.begin(), static_cast<char>('A' + ((left - 1) % 26)));
  return letters;
}

std::string csv_line(std::span<const std::string> cells) {
  std::string line;
  for (const std::string& cell : cells) {
    if (&cell != cells.data()) line += ',';
    if (cell.find_first_of(",;\t\"") == std::string::npos && !cell.ends_with(' ')) {
      line += cell;
      continue;
    }
    std::string enclosed(csv_write(nullptr, 0, cell.data(), cell.size()), '\0');
    csv_write(enclosed.data(), enclosed.size(), cell.data(), cell.size());
    line += enclosed;
  }
  return line + "\r\n";
}

}  // namespace riposte::compiler
