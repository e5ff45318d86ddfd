#include "rig/rig.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "diagnostics/wording.hpp"
#include "model/names.hpp"

namespace riposte::compiler {
namespace {

// "mixamorig:RightHand" is mixamorig, right and hand.
std::set<std::string> words_of(std::string_view name) {
  const auto is_lower = [](char letter) { return letter >= 'a' && letter <= 'z'; };
  const auto is_upper = [](char letter) { return letter >= 'A' && letter <= 'Z'; };
  std::set<std::string> words;
  std::string word;
  for (const char letter : std::string(name) + ' ') {
    const bool is_letter = is_lower(letter) || is_upper(letter);
    if (!word.empty() && (!is_letter || (is_upper(letter) && (is_lower(word.back()) || word == "R" || word == "L"))))
      words.insert(fold_case(std::exchange(word, "")));
    if (is_letter) word += letter;
  }
  return words;
}

bool has_any(const std::set<std::string>& words, std::initializer_list<const char*> wanted) {
  return std::ranges::any_of(wanted, [&](const char* word) { return words.contains(word); });
}

}  // namespace

bool names_a_grip(std::string_view name) {
  return has_any(words_of(name), {"handslot", "slot", "socket", "weapon", "grip", "prop"});
}

std::size_t Rig::find_node(std::string_view name) const {
  const auto found = std::ranges::find_if(nodes, [&](const Node& node) { return names_match(node.name, name); });
  return found == nodes.end() || name.empty() ? none : static_cast<std::size_t>(found - nodes.begin());
}

const Rig::Clip* Rig::find_clip(std::string_view name) const {
  const auto found = std::ranges::find_if(clips, [&](const Clip& clip) { return names_match(clip.name, name); });
  return found == clips.end() ? nullptr : &*found;
}

std::size_t Rig::root() const {
  std::set<std::size_t> moved;
  for (const Clip& clip : clips) {
    for (const Channel& channel : clip.channels) moved.insert(channel.node);
  }
  const auto found = std::ranges::find_if(
      parents_first, [&](std::size_t node) { return skins.empty() ? moved.contains(node) : nodes[node].is_joint; });
  return found == parents_first.end() ? none : *found;
}

std::array<std::size_t, 2> Rig::likely_sockets() const {
  std::array sockets{none, none};
  std::array<int, 2> best{};
  // Parents come first, so a hand is met before any finger that is named after it.
  for (const std::size_t node : parents_first) {
    const std::set<std::string> words = words_of(nodes[node].name);
    if (has_any(words, {"ik", "control", "ctrl", "target"}) || !has_any(words, {"r", "right", "l", "left"})) continue;
    const int score = (names_a_grip(nodes[node].name) ? 2 : 0) + (has_any(words, {"hand", "handslot"}) ? 1 : 0);
    const std::size_t hand = has_any(words, {"r", "right"}) ? 0 : 1;
    if (score > best.at(hand)) std::tie(best.at(hand), sockets.at(hand)) = std::pair(score, node);
  }
  return sockets;
}

}  // namespace riposte::compiler
