#include "merge/conflict_markers.hpp"

#include <algorithm>

#include "merge/pairing.hpp"

namespace riposte::compiler {
namespace {

using Lines = std::span<const std::string_view>;

std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    lines.push_back(text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1));
    text.remove_prefix(lines.back().size());
  }
  return lines;
}

void append_lines(std::string& text, Lines lines) {
  for (const std::string_view line : lines) text += line;
  if (!lines.empty() && !text.ends_with('\n')) text += '\n';
}

// For each of our lines that both texts have exactly once, its place in theirs.
std::vector<std::size_t> unique_matches(Lines ours, Lines theirs) {
  std::unordered_map<std::string_view, std::array<std::size_t, 3>> seen;  // the two counts, and that place
  for (const std::string_view line : ours) ++seen[line][0];
  for (std::size_t at = 0; at < theirs.size(); ++at) {
    ++seen[theirs[at]][1];
    seen[theirs[at]][2] = at;
  }
  std::vector<std::size_t> places;
  for (const std::string_view line : ours)
    places.push_back(seen[line][0] == 1 && seen[line][1] == 1 ? seen[line][2] : no_item);
  return places;
}

void append_difference(std::string& text, Lines ours, Lines theirs) {
  std::size_t head = 0;
  std::size_t tail = 0;
  const std::size_t shorter = std::min(ours.size(), theirs.size());
  while (head < shorter && ours[head] == theirs[head]) ++head;
  while (head + tail < shorter && ours[ours.size() - 1 - tail] == theirs[theirs.size() - 1 - tail]) ++tail;
  append_lines(text, ours.first(head));
  if (head + tail < std::max(ours.size(), theirs.size())) {
    text += "<<<<<<< ours\n";
    append_lines(text, ours.subspan(head, ours.size() - head - tail));
    text += "=======\n";
    append_lines(text, theirs.subspan(head, theirs.size() - head - tail));
    text += ">>>>>>> theirs\n";
  }
  append_lines(text, ours.last(tail));
}

}  // namespace

std::string with_conflict_markers(std::string_view ours, std::string_view theirs) {
  const std::vector<std::string_view> our_lines = lines_of(ours);
  const std::vector<std::string_view> their_lines = lines_of(theirs);
  const std::vector<std::size_t> places = unique_matches(our_lines, their_lines);
  const std::vector<bool> is_shared = longest_rising(places);
  std::string text;
  std::size_t our_start = 0;
  std::size_t their_start = 0;
  for (std::size_t at = 0; at <= our_lines.size(); ++at) {
    if (at < our_lines.size() && !is_shared[at]) continue;
    const std::size_t their_end = at < our_lines.size() ? places[at] : their_lines.size();
    append_difference(text, Lines(our_lines).subspan(our_start, at - our_start),
                      Lines(their_lines).subspan(their_start, their_end - their_start));
    our_start = at;
    their_start = their_end;
  }
  return text;
}

}  // namespace riposte::compiler
