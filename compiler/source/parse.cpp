#include "source/parse.hpp"

#include <deque>

#include <fmt/format.h>

#include "diagnostics/wording.hpp"
#include "source/json_reader.hpp"

namespace riposte::compiler {
namespace {

constexpr std::size_t max_nesting = 64;
constexpr std::size_t max_text_bytes = 16384;
constexpr std::size_t max_keys = 65535;
constexpr std::size_t max_items = 65535;
constexpr std::size_t max_items_in_a_test = 4'000'000;

struct Complaint {
  std::size_t offset;
  std::string message;
  std::string hint;
};

// nlohmann words it as "... syntax error while parsing X - CAUSE; last read: '...'".
std::string cause_of(const Json::exception& error) {
  const std::string_view text = error.what();
  const std::size_t dash = text.find(" - ");
  if (dash == std::string_view::npos) return "this number is too large";
  const std::string_view cause = text.substr(dash + 3);
  return printable(cause.substr(0, cause.find("; last read")));
}

// Names the slips that people make, in place of the parser's view of them.
Complaint describe_syntax_error(std::string_view text, std::size_t token, std::size_t stopped,
                                const std::string& cause) {
  const std::size_t at = std::min(token, stopped);
  const std::string_view rest = text.substr(at);
  const std::size_t before = text.substr(0, at).find_last_not_of(" \t\r\n");
  if (cause.find("UTF-8") != std::string::npos) return {stopped, "this file is not UTF-8", "save it as UTF-8"};
  if (cause.starts_with("invalid string"))
    return {stopped, cause, R"(close the text with " on its own line, and write a backslash as \\)"};
  if (rest.empty()) {
    if (before == std::string_view::npos) return {0, "this file is empty", "write {} at least, or delete the file"};
    return {before + 1, "the file ends before its last bracket is closed", "add the missing } or ]"};
  }
  if (rest.starts_with("//") || rest.starts_with("/*"))
    return {at, "JSON has no comments", R"(put the text in a "note")"};
  if (rest.starts_with("<<<<<<<")) return {at, "this file has a merge conflict", "resolve it, and remove the markers"};
  if ((rest.front() == '}' || rest.front() == ']') && before != std::string_view::npos && text[before] == ',') {
    return {before, "JSON allows no comma after the last item", "remove the comma"};
  }
  if (cause.starts_with("invalid literal"))
    return {at, "this is not a JSON value",
            R"(put text in plain double quotes ("); true, false and null are lower case)"};
  if (cause.ends_with("expected '}'") || cause.ends_with("expected ']'"))
    return {at, cause, "a comma or a bracket is missing before this"};
  return {at, cause, "mend the JSON here"};
}

class TreeBuilder final : public JsonReader {
 public:
  explicit TreeBuilder(Document& document) : JsonReader(document.text), document_(document) {}

  void build() {
    if (!read()) return;
    document_.root = root_;
    document_.is_rewritable = duplicates_.empty();
    for (const std::string& pointer : duplicates_) distrust(pointer);
  }

  bool parse_error(std::size_t position, const std::string& /*token*/, const Json::exception& error) override {
    const std::size_t stopped = std::min(position > 0 ? position - 1 : 0, text().size());
    Complaint complaint = describe_syntax_error(text(), token().offset, stopped, cause_of(error));
    return stop(Code::invalid_json, {.offset = complaint.offset, .length = 1, .pointer = {}},
                std::move(complaint.message), std::move(complaint.hint));
  }

 private:
  struct Level {
    Json* container;
    Json* slot = nullptr;  // of the key just read
    const std::string* key = nullptr;
    bool is_discarded = false;
  };

  bool on_value(Json value) override {
    Json* place = root_.get();
    if (!levels_.empty())
      place = levels_.back().container->is_array() ? &levels_.back().container->emplace_back() : levels_.back().slot;
    // Counted here, so that a list far past its bound is never built.
    const std::size_t max = is_test(document_.kind) ? max_items_in_a_test : max_items;
    if (!levels_.empty() && levels_.back().container->size() > max)
      return stop(Code::limit, here(), fmt::format("this list has more than {} items", max), "shorten it");
    if (value.is_string() && !fits(value.get_ref<const std::string&>())) return false;
    *place = std::move(value);
    if (!place->is_structured()) return true;
    if (levels_.size() == max_nesting)
      return stop(Code::limit, here(), "this is nested more than 64 deep",
                  "no content needs that: remove the extra brackets");
    levels_.push_back({.container = place,
                       .is_discarded = !discarded_.empty() && (place == &discarded_.back() ||
                                                               (!levels_.empty() && levels_.back().is_discarded))});
    return true;
  }

  bool on_key(std::string key) override {
    Level& level = levels_.back();
    level.key = nullptr;
    if (!fits(key)) return false;
    auto& members = level.container->get_ref<Json::object_t&>();
    const auto [member, is_new] = members.try_emplace(std::move(key));
    level.key = &member->first;
    level.slot = is_new ? &member->second : &discarded_.emplace_back();
    if (members.size() > max_keys)
      return stop(Code::limit, here(), "this object has more than 65,535 entries", "split them over several files");
    if (is_new || level.is_discarded) return true;
    duplicates_.push_back(here().pointer);
    document_.findings.push_back({.code = Code::duplicate_key,
                                  .place = {.document = &document_},
                                  .message = fmt::format("{} is given twice", quote(member->first)),
                                  .hint = "keep one, or merge the two",
                                  .span = here()});
    return true;
  }

  bool on_close() override {
    levels_.pop_back();
    return true;
  }

  bool fits(const std::string& content) {
    return content.size() <= max_text_bytes ||
           stop(Code::limit, here(), fmt::format("this text is {} bytes long, and the limit is 16 KiB", content.size()),
                "shorten it");
  }

  [[nodiscard]] TextSpan here() const {
    TextSpan span = token();
    for (const Level& level : levels_) {
      if (level.container->is_array()) span.pointer += fmt::format("/{}", level.container->size() - 1);
      if (level.key != nullptr) span.pointer += pointer_step(*level.key);
    }
    return span;
  }

  bool stop(Code code, TextSpan span, std::string message, std::string hint) {
    document_.findings.push_back({.code = code,
                                  .place = {.document = &document_},
                                  .message = std::move(message),
                                  .hint = std::move(hint),
                                  .span = std::move(span)});
    return false;
  }

  // Which of two values was meant is unknown. This waits for the end, because arrays move their items as they grow.
  void distrust(const std::string& pointer) {
    Json::json_pointer path(pointer);
    document_.flaws.broken.insert(&root_->at(path));
    for (; !path.empty(); path.pop_back()) document_.flaws.tainted.insert(&root_->at(path));
    document_.flaws.tainted.insert(root_.get());
  }

  Document& document_;
  std::shared_ptr<Json> root_ = std::make_shared<Json>();
  std::vector<Level> levels_;
  std::deque<Json> discarded_;
  std::vector<std::string> duplicates_;
};

}  // namespace

void parse_document(Document& document) {
  // The parser would take a zero byte for the end of the file.
  const std::size_t zero = document.text.find('\0');
  if (zero == std::string::npos) {
    TreeBuilder(document).build();
    return;
  }
  document.findings.push_back({.code = Code::invalid_json,
                               .place = document.whole(),
                               .message = "this file has a zero byte, so it is UTF-16 or not text",
                               .hint = "save it as UTF-8",
                               .span = TextSpan{.offset = zero, .length = 1, .pointer = {}}});
}

}  // namespace riposte::compiler
