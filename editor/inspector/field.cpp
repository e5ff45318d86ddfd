#include "inspector/field.hpp"

#include "inspector/figures.hpp"
#include "source/value.hpp"
#include "widgets/labels.hpp"

namespace riposte::editor {
namespace {

namespace type = compiler::json_type;

// What goes before a field's value in a summary.
QString lead_of(const Shape& field, const Json& value) {
  if (field.key == "to") return "→ ";
  const bool speaks_for_itself =
      (value.is_string() && !field.choices && field.key != "opening") || field.key == "frames";
  return speaks_for_itself ? "" : qt(field.key).replace('_', ' ') + ' ';
}

bool is_written_by_a_tool(const Shape& field) {
  return field.key == "imported" || field.key == "traced" || field.key == "travel";
}

// Nobody edits these in a form. The graph has a moveset's moves.
bool is_kept_out(const Field& field, const std::string& key) {
  const Address address = field.address() / key;
  const Files& files = field.document->files();
  if (is_written_by_a_tool(field.active_shape().below(key))) {
    const std::vector<const Diagnostic*> problems = field.document->compiled()->problems_in(address);
    return std::ranges::none_of(problems, [](const Diagnostic* each) { return compiler::is_fatal(each->code); });
  }
  const bool is_graph = key == "moves" && kind_at(files, address.file) == Kind::moveset;
  if (address.keys.size() > 1 || (key != "$schema" && key != "format" && !is_graph)) {
    return key == "custom" && field.shape->field(key) != nullptr && field.shape->field(key)->fields.empty() &&
           field.custom->at(files, address) == nullptr && value_at(files, address) == nullptr;
  }
  const Json* value = own_value(files, address);
  return value == nullptr || (is_graph ? value->is_object() : field.document->compiled()->problems_in(address).empty());
}

QString separator_of(const Shape& shape) { return is_figures(shape) && shape.element->unit == "frames" ? "–" : ", "; }

QString key_and_number(const std::string& key, const Json& value) {
  return (qt(key) + ' ' + (value.is_number() ? qt(value.dump()) : "")).trimmed();
}

}  // namespace

bool CustomShapes::update(const Compiled& compiled) {
  const compiler::Value custom = compiler::Value(*compiled.project().documents.front())["custom"];
  Json declared = Json::object();
  for (const compiler::Value& each : custom.members()) {
    if (each.is_given() && each.is_valid()) declared[std::string(each.key())] = each.json();
  }
  if (declared_ && are_identical(*declared_, declared)) return false;
  shapes_.clear();
  for (const auto& each : declared.items()) {
    Shape& shape = shapes_[each.key()] = compiler::read_shape(each.value());
    shape.types = type::object;
    shape.title = "Custom";
  }
  declared_ = std::move(declared);
  return true;
}

const Shape* CustomShapes::at(const Files& files, const Address& address) const {
  const std::optional<Kind> kind = kind_at(files, address.file);
  if (address.key(-1) != "custom" || !kind || !shape_at(files, address).fields.empty() ||
      shape_at(files, address).title.empty())
    return nullptr;
  const std::string_view in_moveset = address.keys.size() == 3 ? "move" : "hit";
  const auto found = shapes_.find(kind == Kind::moveset ? in_moveset : compiler::name_of(*kind));
  return found == shapes_.end() ? nullptr : &found->second;
}

const Json* Field::value() const {
  const Json* found = document->value(address());
  return found == nullptr || found->is_null() ? nullptr : found;
}

bool Field::is_mixed() const {
  if (addresses.size() == 1) return false;
  const Json first = whole();
  return std::ranges::any_of(std::span(addresses).subspan(1),
                             [&](const Address& each) { return whole_value(document->files(), each) != first; });
}

const Shape& Field::active_shape() const {
  if (shape->alternatives.empty()) return *shape;
  // Where the first alternative is null alone, it has nothing to show.
  if (is_number_or_figures(*shape) || shape->alternatives.front().types == type::null)
    return shape->alternatives.back();
  return value() == nullptr ? shape->alternatives.front() : shape->for_value(*value());
}

Field::Form Field::form() const {
  const Shape& active = active_shape();
  const Json* now = value();
  const auto allows = [&](uint32_t types) { return (active.types & types) != 0; };
  if (is_figures(active) || is_pose(active)) {
    if (now != nullptr && !has_cells_for(*now, *shape)) return Form::raw;
    return is_pose(active) ? Form::pose : Form::figures;
  }
  if (now != nullptr && !allows(now->is_number() ? type::number : compiler::type_of(*now))) return Form::raw;
  if (active.choices) return Form::choice;
  if (active.types == type::any || (allows(type::string) && allows(type::number))) return Form::raw;
  if (!active.refers_to.empty()) return Form::reference;
  // With no default, saying nothing differs from both yes and no. A studio's own properties are plain.
  if (allows(type::boolean))
    return active.default_value || shape != &shape_at(document->files(), address()) ? Form::toggle : Form::choice;
  if (allows(type::number)) return Form::number;
  if (allows(type::string)) return Form::text;
  if (allows(type::array)) return Form::list;
  return active.element ? Form::map : Form::record;
}

QString Field::label() const {
  if (place == Place::item) return QString::number(address().index() + 1);
  return qt(place == Place::entry || shape->title.empty() ? address().key(-1) : shape->title);
}

bool Field::is_inherited() const {
  return document->value(address()) != nullptr && !is_own(document->files(), address());
}

bool Field::is_overriding() const {
  const Files& files = document->files();
  return is_own(files, address()) && inherited_value(files, address()).value != nullptr;
}

bool Field::is_required() const {
  if (place != Place::field || address().keys.empty()) return false;
  const Shape& parent = shape_at(document->files(), address().parent());
  const std::vector<std::string>& required =
      (parent.alternatives.empty() ? parent : parent.alternatives.back()).required;
  return std::ranges::find(required, address().key(-1)) != required.end();
}

std::vector<std::string> Field::child_keys() const {
  std::vector<std::string> keys;
  for (const Shape& field : active_shape().fields) {
    if (!is_kept_out(*this, field.key)) keys.push_back(field.key);
  }
  // A note is seldom what the designer came for.
  std::ranges::stable_partition(keys, [](const std::string& key) { return key != "note"; });
  if (value() == nullptr || !value()->is_structured()) return keys;
  for (const std::string& key : keys_at(document->files(), address())) {
    const auto has_it = [&](const Address& other) { return document->value(other / key) != nullptr; };
    // A parent's unknown field is for its own file to mend.
    const bool is_stray =
        form() == Form::record && address().keys.empty() && !is_own(document->files(), address() / key);
    if (active_shape().field(key) == nullptr && !is_stray &&
        std::ranges::all_of(std::span(addresses).subspan(1), has_it))
      keys.push_back(key);
  }
  return keys;
}

Field Field::child(const std::string& key) const {
  const Shape& active = active_shape();
  Field below{.document = document, .custom = custom, .addresses = {}, .shape = &active.below(key)};
  for (const Address& each : addresses) below.addresses.push_back(each / key);
  if (active.field(key) == nullptr)
    below.place = form() == Form::list || form() == Form::pose ? Place::item : Place::entry;
  if (const Shape* own = custom->at(document->files(), below.address())) below.shape = own;
  return below;
}

void Field::change(const QString& verb, const std::function<void(Draft&, const Address&)>& command, int gesture) const {
  const std::string& title = (place == Place::field ? *shape : shape_at(document->files(), address().parent())).title;
  document->edit(
      verb + ' ' + qt(title.empty() ? address().key(-1) : title),
      [&](Draft& draft) {
        for (const Address& each : addresses) command(draft, each);
      },
      gesture);
}

void Field::set(const Json& value, int gesture) const {
  change("Set", [&](Draft& draft, const Address& each) { draft.set(each, value); }, gesture);
}

void Field::clear() const {
  change(place == Place::field ? "Clear" : "Remove from", [](Draft& draft, const Address& each) { draft.erase(each); });
}

void Field::set_default() const {
  change("Clear", [this](Draft& draft, const Address& each) {
    const Json* inherited = inherited_value(draft.files(), each).value;
    if (inherited == nullptr || (shape->types & type::null) != 0 || !shape->default_value) return draft.erase(each);
    *inherited == *shape->default_value ? draft.revert(each) : draft.set(each, *shape->default_value);
  });
}

// NOLINTNEXTLINE(misc-no-recursion): it goes no deeper than the parser's limit on nesting
QString summary_of(const Json* value, const Shape& shape) {
  if (value == nullptr || value->is_null()) return "";
  if (!value->is_structured()) return qt(value->is_string() ? value->get<std::string>() : value->dump());
  const Shape& active = shape.for_value(*value);
  if (value->is_array() && is_pose(active.below())) return qt(compiler::counted(value->size(), "pose"));
  QStringList parts;
  for (const Shape& field : active.fields) {
    const Json* member = member_of(value, field.key);
    if (member == nullptr || member->is_null() || field.key == "note" || is_written_by_a_tool(field)) continue;
    parts << lead_of(field, *member) + summary_of(member, field);
  }
  for (auto each = value->begin(); active.fields.empty() && each != value->end() && parts.size() < 8; ++each) {
    if (value->is_array() && each->is_object() && value->size() > 1) return QString("%1 items").arg(value->size());
    if (value->is_array()) parts << (each->is_null() ? "none" : summary_of(&*each, active.below()));
    if (value->is_object() && !each->is_null()) parts << key_and_number(each.key(), *each);
  }
  return parts.join(separator_of(active)).replace(", → ", " → ");
}

}  // namespace riposte::editor
