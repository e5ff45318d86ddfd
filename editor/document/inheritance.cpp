#include "document/inheritance.hpp"

#include <algorithm>
#include <set>

#include <nlohmann/json.hpp>

#include "diagnostics/wording.hpp"

namespace riposte::editor {

std::vector<std::string> lineage_of(const Files& files, const std::string& moveset) {
  std::vector<std::string> lineage;
  for (std::string path = moveset; !path.empty() && std::ranges::find(lineage, path) == lineage.end();) {
    lineage.push_back(path);
    path = path_of(files, Kind::moveset, text_of(own_value(files, Address{path} / "extends")));
  }
  return lineage;
}

std::optional<Address> move_above(const Files& files, const Address& address) {
  if (address.keys.size() < 2 || address.key(0) != "moves" || kind_at(files, address.file) != Kind::moveset)
    return std::nullopt;
  return address.first(2);
}

std::optional<Address> heritable_part(const Files& files, const Address& address) {
  if (kind_at(files, address.file) != Kind::moveset) return std::nullopt;
  const std::string_view top = address.key(0);
  if (top == "entry" || top == "anywhere" || top == "reactions") return address.first(1);
  return top == "moves" && address.keys.size() > 2 ? std::optional(address.first(3)) : std::nullopt;
}

Inherited inherited_value(const Files& files, const Address& address) {
  for (const std::string& path : lineage_of(files, address.file)) {
    if (const Json* value = path == address.file ? nullptr : own_value(files, address.in(path))) return {value, path};
  }
  return {};
}

const Json* value_at(const Files& files, const Address& address) {
  std::optional<Address> part = heritable_part(files, address);
  if (!part) part = move_above(files, address);
  if (!part || own_value(files, *part) != nullptr) return own_value(files, address);
  return own_value(files, address.in(inherited_value(files, *part).file));
}

const Json* value_or_default(const Files& files, const Address& address) {
  const Json* value = value_at(files, address);
  return value != nullptr && !value->is_null() ? value : shape_at(files, address).default_value.get();
}

Json whole_move(const Files& files, const Address& move) {
  Json whole = Json::object();
  for (const std::string& path : lineage_of(files, move.file)) {
    const Json* part = own_value(files, move.in(path));
    // An insertion leaves a key that is there already.
    if (part != nullptr && part->is_object()) whole.insert(part->begin(), part->end());
  }
  std::erase_if(whole.get_ref<Json::object_t&>(), [](const auto& field) { return field.second.is_null(); });
  return whole;
}

std::vector<std::string> move_names(const Files& files, const std::string& moveset) {
  std::vector<std::string> names;
  std::set<std::string> seen;
  for (const std::string& path : lineage_of(files, moveset)) {
    const Json* moves = own_value(files, Address{path} / "moves");
    if (moves == nullptr || !moves->is_object()) continue;
    for (const auto& move : moves->items()) {
      if (seen.insert(compiler::fold_case(move.key())).second) names.push_back(move.key());
    }
  }
  return names;
}

}  // namespace riposte::editor
