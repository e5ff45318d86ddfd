#include "source/parse.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "diagnostics/wording.hpp"

namespace riposte::compiler {
namespace {

constexpr std::size_t max_nesting = 64;
constexpr std::size_t max_text_bytes = 16384;
constexpr std::size_t max_key_bytes = 4095;
constexpr std::size_t max_keys = 65535;
constexpr std::size_t max_items = 65535;
constexpr std::size_t max_items_in_a_test = 4'000'000;
// What the bits of a Node can hold.
constexpr std::size_t offset_mask = (1U << 27U) - 1;
constexpr std::size_t size_mask = (1U << 22U) - 1;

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

// It tells the builder how far the parser has read, which the parser's events do not.
struct CountingIterator {
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = const char&;

  const char* at;
  std::size_t* read;

  reference operator*() const { return *at; }
  CountingIterator& operator++() {
    ++at;
    ++*read;
    return *this;
  }
  bool operator==(const CountingIterator& other) const { return at == other.at; }
};

}  // namespace

// Takes nlohmann's SAX events. Each gives false to stop the parser.
class TreeBuilder {
 public:
  explicit TreeBuilder(Document& document)
      : document_(document),
        text_(document.text),
        token_end_(text_.starts_with(byte_order_mark) ? byte_order_mark.size() : 0) {}

  void build() {
    if (!Json::sax_parse(CountingIterator{.at = text_.data(), .read = &read_},
                         CountingIterator{.at = text_.data() + text_.size(), .read = &read_}, this))
      return;
    document_.root = keep(std::span<const Node>(open_));
    document_.is_rewritable = repeats_.empty();
    if (!repeats_.empty()) for_each_node(*document_.root, [this](NodePath path) { report_repeats(path); });
  }

  bool null() { return add(json_type::null) != nullptr; }
  bool boolean(bool value) { return add_integer(json_type::boolean, value ? 1 : 0); }
  bool number_integer(int64_t value) { return add_integer(json_type::integer, value); }
  bool number_unsigned(uint64_t value) {
    return value > INT64_MAX ? add_fraction(static_cast<double>(value)) : number_integer(static_cast<int64_t>(value));
  }
  bool number_float(double value, const std::string& /*text*/) {
    // JSON Schema counts 48.0 as an integer, and scripts write it so.
    const bool is_whole = std::trunc(value) == value && std::abs(value) < 0x1p53;
    return is_whole ? number_integer(static_cast<int64_t>(value)) : add_fraction(value);
  }
  bool string(const std::string& value) {
    Node* node = add(json_type::string);
    if (node == nullptr) return false;
    if (value.size() > max_text_bytes)
      return stop_at_limit(node->offset(),
                           fmt::format("this text is {} bytes long, and the limit is 16 KiB", value.size()),
                           "shorten it");
    node->value_.text = decoded(value, node->offset());
    node->size_ = value.size() & size_mask;
    return true;
  }
  static bool binary(const Json::binary_t& /*value*/) { return false; }
  bool start_object(std::size_t /*size*/) { return start(json_type::object); }
  bool start_array(std::size_t /*size*/) { return start(json_type::array); }
  bool end_object() { return end(); }
  bool end_array() { return end(); }

  bool key(const std::string& name) {
    const std::size_t offset = take_token();
    Node& member = open_.emplace_back();
    if (name.size() > max_key_bytes)
      return stop_at_limit(offset, fmt::format("this key is {} bytes long, and the limit is 4,095", name.size()),
                           "shorten it");
    member.key_ = decoded(name, offset);
    member.key_size_ = name.size() & max_key_bytes;
    return open_.size() - levels_.back() <= max_keys ||
           stop_at_limit(offset, "this object has more than 65,535 entries", "split them over several files");
  }

  bool parse_error(std::size_t position, const std::string& /*token*/, const Json::exception& error) {
    const std::size_t stopped = std::min(position > 0 ? position - 1 : 0, text_.size());
    Complaint complaint = describe_syntax_error(text_, take_token(), stopped, cause_of(error));
    report(Code::invalid_json, {.offset = complaint.offset, .length = 1, .pointer = {}}, std::move(complaint.message),
           std::move(complaint.hint));
    return false;
  }

 private:
  // Gives the start of the token that the parser has just read.
  std::size_t take_token() {
    const auto is_gap = [](char letter) {
      return letter == ' ' || letter == ',' || letter == ':' || letter == '\n' || letter == '\r' || letter == '\t';
    };
    std::size_t start = std::exchange(token_end_, read_);
    while (start < text_.size() && is_gap(text_[start])) ++start;
    return start;
  }

  // Null where it would pass a limit. A member's node was made with its key.
  Node* add(uint32_t type) {
    const bool is_item = !levels_.empty() && open_[levels_.back() - 1].is(json_type::array);
    Node& node = is_item || levels_.empty() ? open_.emplace_back() : open_.back();
    node.type_bit_ = static_cast<uint32_t>(std::countr_zero(type)) & 7U;
    node.offset_ = take_token() & offset_mask;
    // Counted here, so that a list far past its bound is never built.
    if (!is_item || open_.size() - levels_.back() <= max_items_) return &node;
    stop_at_limit(node.offset(), fmt::format("this list has more than {} items", max_items_), "shorten it");
    return nullptr;
  }
  bool add_integer(uint32_t type, int64_t value) {
    Node* node = add(type);
    if (node != nullptr) node->value_.integer = value;
    return node != nullptr;
  }
  bool add_fraction(double value) {
    Node* node = add(json_type::fraction);
    if (node != nullptr) node->value_.fraction = value;
    return node != nullptr;
  }

  bool start(uint32_t type) {
    const Node* node = add(type);
    if (node == nullptr) return false;
    if (levels_.size() == max_nesting)
      return stop_at_limit(node->offset(), "this is nested more than 64 deep",
                           "no content needs that: remove the extra brackets");
    levels_.push_back(open_.size());
    return true;
  }

  bool end() {
    take_token();
    Node& container = open_[levels_.back() - 1];
    std::span<Node> children = std::span(open_).subspan(levels_.back());
    if (container.is(json_type::object)) children = sorted_without_repeats(children);
    container.value_.children = keep(std::span<const Node>(children));
    container.size_ = children.size() & size_mask;
    open_.resize(levels_.back());
    levels_.pop_back();
    return true;
  }

  // Of two members with one key, the first stays.
  std::span<Node> sorted_without_repeats(std::span<Node> members) {
    std::ranges::sort(members, [](const Node& left, const Node& right) {
      const int order = left.key().compare(right.key());
      return order != 0 ? order < 0 : left.offset() < right.offset();
    });
    std::size_t count = 0;
    for (const Node& member : members) {
      if (count > 0 && members[count - 1].key() == member.key()) {
        repeats_.emplace(members[count - 1].offset(), key_offset(text_, member));
      } else {
        members[count++] = member;
      }
    }
    return members.first(count);
  }

  // Which of two values was meant is unknown, so neither is trusted.
  void report_repeats(NodePath path) {
    for (auto [repeat, last] = repeats_.equal_range(path.back()->offset()); repeat != last; ++repeat) {
      report(Code::duplicate_key, span_at(repeat->second, pointer_to(path)),
             fmt::format("{} is given twice", quote(path.back()->key())), "keep one, or merge the two");
      document_.flaws.broken.insert(path.back());
      document_.flaws.tainted.insert(path.begin(), path.end());
    }
  }

  template <typename Item>
  const Item* keep(std::span<const Item> items) {
    if (items.empty()) return nullptr;
    Item* kept = std::pmr::polymorphic_allocator<Item>(&document_.nodes).allocate(items.size());
    std::uninitialized_copy(items.begin(), items.end(), kept);
    return kept;
  }

  // An escape makes a text longer than what it stands for. One that has none needs no copy.
  const char* decoded(const std::string& content, std::size_t offset) {
    return read_ - offset == content.size() + 2 ? &text_[offset + 1] : keep(std::span<const char>(content));
  }

  bool stop_at_limit(std::size_t offset, std::string message, std::string hint) {
    std::string pointer;
    for (std::size_t depth = 0; depth < levels_.size(); ++depth) {
      const std::size_t latest = (depth + 1 < levels_.size() ? levels_[depth + 1] : open_.size()) - 1;
      if (open_[levels_[depth] - 1].is(json_type::array)) pointer += fmt::format("/{}", latest - levels_[depth]);
      if (open_[latest].key_ != nullptr) pointer += pointer_step(open_[latest].key());
    }
    report(Code::limit, span_at(offset, std::move(pointer)), std::move(message), std::move(hint));
    return false;
  }

  [[nodiscard]] TextSpan span_at(std::size_t offset, std::string pointer) const {
    return {.offset = offset, .length = token_length(text_, offset), .pointer = std::move(pointer)};
  }

  void report(Code code, TextSpan span, std::string message, std::string hint) {
    document_.findings.push_back({.code = code,
                                  .place = {.document = &document_},
                                  .message = std::move(message),
                                  .hint = std::move(hint),
                                  .span = std::move(span)});
  }

  Document& document_;
  std::string_view text_;
  std::size_t max_items_ = is_test(document_.kind) ? max_items_in_a_test : max_items;
  std::size_t read_ = 0;
  std::size_t token_end_;
  std::vector<Node> open_;           // each container that is open, followed by its children so far
  std::vector<std::size_t> levels_;  // where the children of each start
  std::unordered_multimap<std::size_t, std::size_t>
      repeats_;  // from a member's offset to that of a later key like its own
};

void refuse_as_too_large(Document& document) {
  document.findings.push_back({.code = Code::limit,
                               .place = document.whole(),
                               .message = "this file is larger than 64 MiB",
                               .hint = "split it into several files"});
}

void parse_document(Document& document) {
  // No file this large is read, but an edit or a merge can make such a text.
  if (document.text.size() > offset_mask) return refuse_as_too_large(document);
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

std::optional<Json> parse_json(std::string text) {
  Document document;
  document.text = std::move(text);
  parse_document(document);
  return document.root != nullptr ? std::optional<Json>(std::in_place, document.root->json()) : std::nullopt;
}

std::size_t key_offset(std::string_view text, const Node& member) {
  std::size_t quote_mark = text.rfind('"', member.offset() - 1);
  // A quote mark within the key has a backslash before it, and the one that opens it has none.
  do quote_mark = text.rfind('"', quote_mark - 1);
  while (text[quote_mark - 1] == '\\');
  return quote_mark;
}

std::size_t token_length(std::string_view text, std::size_t offset) {
  const std::string_view rest = text.substr(offset);
  if (rest.starts_with('{') || rest.starts_with('[')) return 1;
  if (!rest.starts_with('"')) return std::min(rest.find_first_of(",]} \t\r\n"), rest.size());
  std::size_t end = 1;
  while (end < rest.size() && rest[end] != '"') end += rest[end] == '\\' ? 2U : 1U;
  return std::min(end + 1, rest.size());
}

}  // namespace riposte::compiler
