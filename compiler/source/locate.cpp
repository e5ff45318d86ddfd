#include "source/locate.hpp"

#include <algorithm>
#include <span>

#include "diagnostics/wording.hpp"
#include "source/json_reader.hpp"

namespace riposte::compiler {
namespace {

// Reads the text again with the tree beside it, to learn where the wanted nodes stand.
class NodeFinder final : public JsonReader {
 public:
  NodeFinder(const Document& document, std::span<Finding> findings)
      : JsonReader(document.text), root_(document.root.get()) {
    for (Finding& finding : findings) {
      if (!finding.span && finding.place.node != nullptr) wanted_.emplace(finding.place.node, &finding);
    }
  }

  void find() {
    if (!wanted_.empty()) read();
  }

  bool parse_error(std::size_t /*position*/, const std::string& /*token*/, const Json::exception& /*error*/) override {
    return false;
  }

 private:
  struct Level {
    const Json* container;  // null below the second of two equal keys
    std::size_t items = 0;
    std::string key = {};
    TextSpan key_span = {};
    std::unordered_set<const Json*> seen = {};
  };

  const Json* next_node() {
    if (levels_.empty()) return root_;
    Level& level = levels_.back();
    if (level.container == nullptr) return nullptr;
    if (level.container->is_array()) return &level.container->at(level.items++);
    const Json* member = &level.container->at(level.key);
    return level.seen.insert(member).second ? member : nullptr;
  }

  bool on_value(Json value) override {
    const Json* node = next_node();
    for (auto [each, end] = wanted_.equal_range(node); each != end; ++each) {
      const bool on_key = each->second->place.on_key && !levels_.empty() && levels_.back().container->is_object();
      TextSpan span = on_key ? levels_.back().key_span : token();
      span.pointer = pointer();
      each->second->span = span;
    }
    if (value.is_structured()) levels_.push_back({.container = node});
    return true;
  }

  bool on_key(std::string key) override {
    levels_.back().key = std::move(key);
    levels_.back().key_span = token();
    return true;
  }

  bool on_close() override {
    levels_.pop_back();
    return true;
  }

  [[nodiscard]] std::string pointer() const {
    std::string path;
    for (const Level& level : levels_)
      path += pointer_step(level.container->is_array() ? std::to_string(level.items - 1) : level.key);
    return path;
  }

  const Json* root_;
  std::unordered_multimap<const Json*, Finding*> wanted_;
  std::vector<Level> levels_;
};

std::string shown(std::string_view part) {
  std::string text(part);
  std::ranges::replace(text, '\t', ' ');
  return printable(text);
}

// A minified file is one long line, so only the token's surroundings are shown.
Excerpt excerpt_of(std::string_view text, std::size_t line_start, const TextSpan& span) {
  constexpr std::size_t reach = 100;
  const auto boundary = [&](std::size_t offset) {
    offset = std::min(offset, text.size());
    for (int step = 0; step < 3 && offset < text.size() && continues_code_point(text[offset]); ++step) ++offset;
    return offset;
  };
  const std::size_t first = span.offset - line_start > reach ? boundary(span.offset - reach) : line_start;
  const std::string_view ahead =
      text.substr(0, boundary(span.offset + std::min(span.length, reach) + reach)).substr(span.offset);
  const std::size_t line_end = ahead.find_first_of("\r\n");
  const std::string_view rest = ahead.substr(0, line_end);
  const std::size_t length = std::min(boundary(span.offset + span.length) - span.offset, rest.size());
  const bool is_cut = line_end == std::string_view::npos && span.offset + ahead.size() < text.size();
  return {.before = (first > line_start ? "..." : "") + shown(text.substr(first, span.offset - first)),
          .token = shown(rest.substr(0, length)),
          .after = shown(rest.substr(length)) + (is_cut ? "..." : "")};
}

void locate_in(const Document& document, std::span<Finding> findings, std::vector<Diagnostic>& diagnostics) {
  NodeFinder(document, findings).find();
  const auto offset_of = [](const Finding& finding) { return finding.span ? finding.span->offset : 0; };
  std::ranges::stable_sort(findings, {}, offset_of);

  const std::string_view text = document.text;
  std::size_t at = text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0;
  std::size_t line_start = at;
  std::size_t line = 1;
  std::size_t column = 1;
  for (Finding& finding : findings) {
    for (; at < offset_of(finding); ++at) {
      if (!continues_code_point(text[at])) ++column;
      if (text[at] != '\n' && (text[at] != '\r' || text.substr(at + 1, 1) == "\n")) continue;
      ++line;
      column = 1;
      line_start = at + 1;
    }
    TextSpan span = finding.span.value_or(TextSpan{});
    span.offset = at;
    diagnostics.push_back({.code = finding.code,
                           .severity = info_of(finding.code).severity,
                           .file = document.path,
                           .line = line,
                           .column = column,
                           .pointer = span.pointer,
                           .message = std::move(finding.message),
                           .hint = std::move(finding.hint),
                           .excerpt = finding.span ? excerpt_of(text, line_start, span) : Excerpt{}});
  }
}

}  // namespace

std::vector<Diagnostic> locate(std::vector<Finding> findings) {
  std::ranges::stable_sort(findings, {},
                           [](const Finding& finding) { return std::string_view(finding.place.document->path); });
  std::vector<Diagnostic> diagnostics;
  for (auto first = findings.begin(); first != findings.end();) {
    const Document* document = first->place.document;
    const auto last =
        std::find_if(first, findings.end(), [&](const Finding& finding) { return finding.place.document != document; });
    locate_in(*document, {first, last}, diagnostics);
    first = last;
  }
  return diagnostics;
}

}  // namespace riposte::compiler
