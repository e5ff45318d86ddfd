#include "model/move_fields.hpp"

#include <algorithm>
#include <ranges>
#include <set>

namespace riposte::compiler {

bool holds_inherit_marker(const Json* collection) {
  if (collection == nullptr || !collection->is_structured()) return false;
  if (collection->is_object()) return collection->value("inherited", Json()) == true;
  return std::ranges::any_of(*collection, [](const Json& item) { return item == "inherited"; });
}

Json with_inherited_items(const Json& collection, const Json* inherited) {
  if (!holds_inherit_marker(&collection)) return collection;
  const Json none(collection.type());
  const Json& parents = inherited != nullptr && inherited->type() == collection.type() ? *inherited : none;
  Json whole = collection;
  if (whole.is_array()) {
    auto& items = whole.get_ref<Json::array_t&>();
    items.insert(items.erase(std::ranges::find(items, Json("inherited"))), parents.begin(), parents.end());
    return whole;
  }
  whole.erase("inherited");
  std::set<std::string> own_keys;
  for (const auto& member : whole.items()) own_keys.insert(fold_case(member.key()));
  for (const auto& member : parents.items()) {
    if (!own_keys.contains(fold_case(member.key()))) whole[member.key()] = member.value();
  }
  return whole;
}

const Json* MoveFields::own(const MoveField& field) const {
  if (const auto found = changed_.find(field); found != changed_.end()) {
    const std::optional<Json>& value = found->second;
    return value ? &*value : nullptr;
  }
  const Move& move = *project_.movesets[field.moveset].moves[field.slot];
  if (move.owner != field.moveset || move.source[field.key].node() == nullptr) return nullptr;
  return &move.source.place().document->json()->at("moves").at(move.source.key()).at(field.key);
}

bool MoveFields::needs_parent(const MoveField& field) const {
  const Json* value = own(field);
  if (value == nullptr) return true;
  const bool names_a_tag = field.key == "tags" && project_.names.tags.find("inherited") != no_index;
  return value->is_array() && holds_inherit_marker(value) && !names_a_tag;
}

const Json* MoveFields::inherited(const MoveField& field) {
  std::vector<MoveField> heirs;
  const Json* value = nullptr;
  for (MoveField at = field;;) {
    if (const auto known = inherited_.find(at); known != inherited_.end()) {
      value = known->second;
    } else if (const Index parent = project_.movesets[at.moveset].parent;
               parent != no_index && at.slot < project_.movesets[parent].moves.size()) {
      heirs.push_back(at);
      at.moveset = parent;
      if (needs_parent(at)) continue;
    }
    break;
  }
  for (const MoveField& heir : std::views::reverse(heirs)) {
    value = inherited_[heir] = laid_over({project_.movesets[heir.moveset].parent, heir.slot, heir.key}, value);
  }
  return value;
}

const Json* MoveFields::laid_over(const MoveField& field, const Json* parents) {
  const Json* value = own(field);
  if (value == nullptr) return parents;
  return needs_parent(field) ? &expanded_.emplace_back(with_inherited_items(*value, parents)) : value;
}

const Json* MoveFields::in_play(const MoveField& field) {
  return laid_over(field, needs_parent(field) ? inherited(field) : nullptr);
}

void MoveFields::change(const MoveField& field, std::optional<Json> value) { changed_[field] = std::move(value); }

}  // namespace riposte::compiler
