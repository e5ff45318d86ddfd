#include "document/draft.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "diagnostics/wording.hpp"

namespace riposte::editor {
namespace {

[[noreturn]] void refuse_as_gone() { throw Refusal("What you were editing is no longer there."); }

std::size_t subject_depth(Kind kind, const Address& address) {
  const std::string_view top = address.key(0);
  const std::size_t size = address.keys.size();
  if (kind == Kind::moveset && (top == "entry" || top == "anywhere")) return 2;
  if (kind == Kind::moveset && top == "moves" && size > 1) return address.key(2) == "branches" && size > 3 ? 4 : 2;
  if (kind != Kind::weapon) return (top == "attacks" || top == "clips") && size > 1 ? 2 : 0;
  const std::size_t row = top == "dual_wield" && size > 1 ? 2 : 0;
  return address.key(static_cast<int>(row)) == "animations" && size > row + 2 ? row + 3 : row;
}

}  // namespace

Focus focus_on(const Files& files, const Address& address) {
  Focus focus{.file = address.file};
  const Address subject = address.first(subject_depth(kind_at(files, address.file).value_or(Kind::project), address));
  if (!subject.keys.empty()) focus.subjects = {subject};
  if (subject != address) focus.field = address;
  return focus;
}

Json& Draft::root_to_change(const std::string& path) {
  if (const auto copy = copies_.find(path); copy != copies_.end()) return *copy->second;
  const auto file = files_.find(path);
  if (file == files_.end()) refuse_as_gone();
  if (!file->second.is_editable())
    throw Refusal(fmt::format("{} cannot be saved without losing part of it. Mend it in a text editor first.", path));
  const auto copy = std::make_shared<Json>(*file->second.root);
  file->second.root = copy;
  return *copies_.emplace(path, copy).first->second;
}

Json& Draft::own_at(const Address& address) {
  Json* node = &root_to_change(address.file);
  for (std::size_t depth = 0; depth < address.keys.size(); ++depth) {
    const Shape& shape = shape_at(files_, address.first(depth));
    const std::string& key = address.keys[depth];
    if (node->is_array() || (shape.types & compiler::json_type::array) != 0) {
      if (member_of(node, key) == nullptr) refuse_as_gone();
      node = &node->at(address.first(depth + 1).index());
      continue;
    }
    // A name alone is short for a record that has only its one required field.
    if (node->is_string() && !shape.alternatives.empty()) *node = {{shape.alternatives.back().required.at(0), *node}};
    node = &(*node)[shape.element ? spelling_in(*node, key) : key];
  }
  return *node;
}

Json& Draft::at(const Address& address) {
  if (const auto part = heritable_part(files_, address); part && own_value(files_, *part) == nullptr) {
    if (const auto move = move_above(files_, address); move && value(*move) == nullptr) refuse_as_gone();
    if (const Json* inherited = inherited_value(files_, *part).value) own_at(*part) = *inherited;
  }
  return own_at(address);
}

void Draft::set(const Address& address, Json value) {
  // Saying again what is inherited overrides nothing.
  if (const Json* now = this->value(address); now == nullptr || !are_identical(*now, value))
    at(address) = std::move(value);
}

Address Draft::append(const Address& list, Json item) {
  Json& items = at(list);
  items.push_back(std::move(item));
  return list / (items.size() - 1);
}

void Draft::revert(const Address& address) {
  if (own_value(files_, address) == nullptr) return;
  Json& parent = own_at(address.parent());
  if (parent.is_array()) {
    parent.erase(address.index());
  } else {
    parent.erase(spelling_in(parent, address.key(-1)));
  }
}

void Draft::erase(const Address& address) {
  if (value(address) == nullptr) return;
  const std::optional<Address> part = heritable_part(files_, address);
  if (part && part != address) {
    at(address);
    revert(address);
    // An empty record still says something, as `"warp": {}` does. An empty list does not.
    if (part != address.parent() || !shape_at(files_, *part).element || !value(*part)->empty()) return;
  }
  const Json* inherited = part ? inherited_value(files_, *part).value : nullptr;
  if (inherited != nullptr && !inherited->is_null()) {
    at(part.value_or(address)) = nullptr;
  } else {
    revert(part.value_or(address));
  }
}

void Draft::move_item(const Address& item, std::size_t to) {
  if (to == item.index()) return;
  Json moved = at(item);
  Json& list = at(item.parent());
  list.erase(item.index());
  list.insert(list.begin() + static_cast<std::ptrdiff_t>(std::min(to, list.size())), std::move(moved));
}

void Draft::put_file(const std::string& path, File file) {
  copies_.erase(path);
  files_.insert_or_assign(path, std::move(file));
}

void Draft::remove_file(const std::string& path) {
  copies_.erase(path);
  files_.erase(path);
}

}  // namespace riposte::editor
