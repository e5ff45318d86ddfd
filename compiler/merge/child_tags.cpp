#include "merge/child_tags.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "diagnostics/wording.hpp"
#include "merge/pairing.hpp"
#include "model/tags.hpp"

namespace riposte::compiler {
namespace {

bool has_list_of_tags(const Json& root) {
  return root.contains("tags") && root["tags"].is_array() && std::ranges::all_of(root["tags"], &Json::is_string);
}

std::set<std::string> folded_tags(const Json& tags) {
  std::set<std::string> folded;
  for (const Json& tag : tags) folded.insert(fold_case(tag.get<std::string>()));
  return folded;
}

// A rename keeps the tag's place in the list, and either its parent or its own part. Anything else is a replacement.
bool looks_renamed(std::string_view old_name, std::string_view new_name) {
  const auto parts = [](std::string_view tag) {
    const std::size_t start = tag.rfind('.') + 1;
    return std::pair(tag.substr(0, start), tag.substr(start));
  };
  return !is_within_tag(new_name, old_name) && (names_match(parts(old_name).first, parts(new_name).first) ||
                                                names_match(parts(old_name).second, parts(new_name).second));
}

}  // namespace

std::vector<UsedName> new_child_tags(const UsedName& parent, const NameIndex& base, const NameIndex& side) {
  std::vector<UsedName> children;
  if (parent.kind != noun_of(NameKind::tag)) return children;
  const std::string prefix = parent.folded + '.';
  for (auto each = side.lower_bound({parent.kind, prefix});
       each != side.end() && each->first.kind == parent.kind && each->first.folded.starts_with(prefix); ++each) {
    if (!base.contains(each->first)) children.push_back(each->first);
  }
  return children;
}

std::vector<std::string> carry_declared_tags(const Json& base, const Json& renamer, Json& other, const Shape& shape) {
  std::vector<std::string> notes;
  const Shape* list = shape.field("tags");
  if (list == nullptr || !list->below().refers_to.empty() || !has_list_of_tags(base) || !has_list_of_tags(renamer) ||
      !has_list_of_tags(other))
    return notes;
  const auto& before = base["tags"].get_ref<const Json::array_t&>();
  const auto& after = renamer["tags"].get_ref<const Json::array_t&>();
  const std::set<std::string> known = folded_tags(before);
  std::vector<Json*> added;
  for (Json& tag : other["tags"]) {
    if (!known.contains(fold_case(tag.get<std::string>()))) added.push_back(&tag);
  }
  const ItemPairing pairing = pair_items(before, after, list->below());
  for (std::size_t at = 0; at < after.size(); ++at) {
    if (pairing.replaces[at] == no_item) continue;
    const std::string old_name = before[pairing.replaces[at]];
    const std::string new_name = after[at];
    if (!looks_renamed(old_name, new_name)) continue;
    bool is_carried = false;
    for (Json* tag : added) {
      if (!is_within_tag(tag->get_ref<const std::string&>(), old_name)) continue;
      *tag = new_name + tag->get<std::string>().substr(old_name.size());
      is_carried = true;
    }
    if (is_carried) notes.push_back(fmt::format("tag {} to {}", quote(old_name), quote(new_name)));
  }
  return notes;
}

}  // namespace riposte::compiler
