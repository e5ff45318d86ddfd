#include "source/locate.hpp"

#include <algorithm>
#include <span>

#include "diagnostics/wording.hpp"
#include "source/parse.hpp"

namespace riposte::compiler {
namespace {

// Gives a span to each finding that has a node.
void find_spans(const Document& document, std::span<Finding> findings) {
  std::vector<Finding*> wanted;
  for (Finding& finding : findings) {
    if (!finding.span && finding.place.node != nullptr) wanted.push_back(&finding);
  }
  if (wanted.empty()) return;
  const auto node_of = [](const Finding* finding) { return finding->place.node; };
  std::ranges::sort(wanted, {}, node_of);
  for_each_node(*document.root, [&](NodePath path) {
    for (Finding* finding : std::ranges::equal_range(wanted, path.back(), {}, node_of)) {
      const bool on_key = finding->place.on_key && path.size() > 1 && path[path.size() - 2]->is(json_type::object);
      const std::size_t offset = on_key ? key_offset(document.text, *path.back()) : path.back()->offset();
      finding->span = {.offset = offset, .length = token_length(document.text, offset), .pointer = pointer_to(path)};
    }
  });
}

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
  find_spans(document, findings);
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
