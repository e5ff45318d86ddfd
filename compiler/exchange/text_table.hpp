// Tables as spreadsheets and engines save them.
#pragma once

#include <functional>
#include <optional>
#include <span>

#include "source/project_files.hpp"

namespace riposte::compiler {

// A fault in a file that is being imported. Its text names the file, the place and the cause.
class ImportFault : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// UTF-8, or whatever a byte-order mark says. A byte that is neither becomes U+FFFD. Throws ImportFault.
std::string decoded_text(const SourceFile& file);

// What to add to a message about text that has such a byte; otherwise empty.
std::string_view encoding_advice(std::string_view text);

struct TableRow {
  std::size_t number;  // as a spreadsheet shows it
  std::vector<std::string> cells;
};

struct TextTable {
  TableRow header;
  std::vector<TableRow> above;  // titles, or rows that a sort has put before the header
  std::vector<TableRow> rows;   // without the empty ones, and repeats of the header
};

// With whichever of comma, semicolon and tab gives a header. Nothing where none does. Throws ImportFault.
std::optional<TextTable> read_table(std::string_view file, std::string_view text,
                                    const std::function<bool(std::span<const std::string>)>& is_header);

// Without spaces and tabs at its ends.
std::string_view trimmed(std::string_view text);

// Without case, spaces or punctuation: "Hit 1 hit_stun" is "hit1hitstun".
std::string heading_key(std::string_view heading);

// "A", "AB".
std::string column_letters(std::size_t column);

std::string csv_line(std::span<const std::string> cells);

}  // namespace riposte::compiler
