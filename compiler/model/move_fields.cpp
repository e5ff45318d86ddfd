#include "model/move_fields.hpp"

namespace riposte::compiler {

const Json* MoveFields::own(const MoveField& field) const {
  if (const auto found = changed_.find(field); found != changed_.end()) {
    const std::optional<Json>& value = found->second;
    return value ? &*value : nullptr;
  }
  const Move& move = *project_.movesets[field.moveset].moves[field.slot];
  return move.owner == field.moveset ? move.source[field.key].json() : nullptr;
}

const Json* MoveFields::inherited(const MoveField& field) {
  std::vector<Index> heirs;
  const Json* value = nullptr;
  for (MoveField at = field; value == nullptr; value = own(at)) {
    if (const auto known = inherited_.find(at); known != inherited_.end()) {
      value = known->second;
      break;
    }
    const Index parent = project_.movesets[at.moveset].parent;
    if (parent == no_index || at.slot >= project_.movesets[parent].moves.size()) break;
    heirs.push_back(std::exchange(at.moveset, parent));
  }
  for (const Index heir : heirs) inherited_[{heir, field.slot, field.key}] = value;
  return value;
}

void MoveFields::change(const MoveField& field, std::optional<Json> value) { changed_[field] = std::move(value); }

}  // namespace riposte::compiler
