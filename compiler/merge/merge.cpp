#include "merge/merge.hpp"

#include "diagnostics/wording.hpp"
#include "merge/agree_names.hpp"
#include "merge/list_merge.hpp"
#include "model/move_fields.hpp"
#include "source/schema.hpp"

namespace riposte::compiler {
namespace {

using Merged = std::optional<Json>;
using Into = ConflictLog::Step::Into;

bool are_same(const Json* left, const Json* right) {
  return left == nullptr || right == nullptr ? left == right : *left == *right;
}

// Nothing where both sides have changed it, in two ways.
std::optional<const Json*> uncontested(const Versions& values) {
  if (are_same(values.ours, values.theirs) || are_same(values.base, values.theirs)) return values.ours;
  return are_same(values.base, values.ours) ? std::optional(values.theirs) : std::nullopt;
}

bool is_nothing(const Json* value) { return value == nullptr || value->is_null(); }

bool is_fixed_list(const Shape& shape) { return shape.items.max && shape.items.min == shape.items.max; }

// A list or map whose members come and go one by one. A chord or a motion is one value.
bool is_collection(const Shape& shape) {
  if (!shape.element || is_fixed_list(shape)) return false;
  return (shape.types & json_type::object) != 0 || shape.is_set || !shape.element->fields.empty();
}

struct Member {
  Versions values;
  std::array<const std::string*, 3> spellings = {};

  [[nodiscard]] const std::string& spelling() const {
    const auto& [base, ours, theirs] = spellings;
    if (ours != nullptr && (theirs == nullptr || base == nullptr || *ours != *base)) return *ours;
    return theirs != nullptr ? *theirs : *base;
  }
};

// Names match in any case, unless that would make two of a faulty file's keys one.
// NOLINTNEXTLINE(misc-no-recursion): it calls itself once at most
std::map<std::string, Member> members_of(const Versions& objects, bool are_names) {
  constexpr std::array versions{&Versions::base, &Versions::ours, &Versions::theirs};
  std::map<std::string, Member> members;
  for (std::size_t each = 0; each < versions.size(); ++each) {
    for (const auto& [key, value] : (objects.*versions.at(each))->get_ref<const Json::object_t&>()) {
      Member& member = members[are_names ? fold_case(key) : key];
      if (std::exchange(member.spellings.at(each), &key) != nullptr) return members_of(objects, false);
      member.values.*versions.at(each) = &value;
    }
  }
  return members;
}

// NOLINTBEGIN(misc-no-recursion): it goes no deeper than the parser's limit on nesting
class Merger {
 public:
  Merger(const MergeOptions& options, ConflictLog& log, std::string parent)
      : options_(options), log_(log), parent_(std::move(parent)) {}

  Merged merge(Versions values, const Shape& shape) {
    if (const auto value = uncontested(values)) return optional_copy(*value);
    if (is_heritable()) {
      const std::optional<const Json*> inherited = inherited_value();
      // An override starts as a copy of what it hides, and is not the same as having none.
      if (!inherited || (*inherited != nullptr && (values.ours == nullptr || values.theirs == nullptr)))
        return conflict(values);
      if (values.base == nullptr && !is_nothing(*inherited) && (*inherited)->is_structured()) values.base = *inherited;
    }
    if (is_collection(shape)) return merge_collection(values, shape);
    if (is_nothing(values.ours) || is_nothing(values.theirs)) return conflict(values);
    if (is_fixed_list(shape)) return merge_by_place(values, shape);
    if (!shape.alternatives.empty()) return merge_short_form(values, shape);
    if (!values.ours->is_object() || !values.theirs->is_object()) return conflict(values);
    if (is_nothing(values.base) && !are_two_things_of_one_name()) values.base = &empty_object_;
    return values.base != nullptr && values.base->is_object() ? merge_members(values, shape) : conflict(values);
  }

 private:
  Merged conflict(const Versions& values) { return optional_copy(values.of(log_.add(values))); }

  Merged merge_members(const Versions& objects, const Shape& shape) {
    Merged merged(std::in_place, Json::object());
    for (const auto& [key, member] : members_of(objects, shape.element != nullptr)) {
      const std::string& name = member.spelling();
      log_.path.push_back({shape.element ? Into::entry : Into::field, name, quote(name)});
      if (Merged value = merge(member.values, shape.below(name))) (*merged)[name] = std::move(*value);
      log_.path.pop_back();
    }
    return merged;
  }

  // The tools take out a list with its last item, so none is the same as an empty one.
  Merged merge_collection(const Versions& values, const Shape& shape) {
    const Json* empty = (shape.types & json_type::object) != 0 ? &empty_object_ : &empty_list_;
    const bool is_entry = !log_.path.empty() && log_.path.back().into == Into::entry;
    if (is_entry && (values.ours == nullptr || values.theirs == nullptr)) return conflict(values);
    Versions full = values;
    for (const Json** value : {&full.base, &full.ours, &full.theirs}) {
      if (is_nothing(*value)) *value = empty;
      if ((*value)->type() != empty->type()) return conflict(values);
    }
    const auto merge_item = [&](const Versions& item) {
      if (shape.is_set && item.ours != nullptr && item.theirs != nullptr &&
          names_match(item.ours->dump(), item.theirs->dump()))
        return optional_copy(uncontested(item).value_or(item.ours));
      return merge(item, *shape.element);
    };
    Merged merged = empty->is_object() ? merge_members(full, shape)
                                       : Merged(std::in_place, merge_list(full, *shape.element, log_, merge_item));
    if (!merged || !merged->empty() || (!is_nothing(values.ours) && !is_nothing(values.theirs))) return merged;
    return optional_copy(is_nothing(values.ours) ? values.ours : values.theirs);
  }

  // The two ends of a range of frames are two values, but a position is one.
  Merged merge_by_place(const Versions& lists, const Shape& shape) {
    const auto fits_shape = [&](const Json* list) {
      return list != nullptr && list->is_array() && static_cast<double>(list->size()) == shape.items.max;
    };
    const bool is_range = shape.below().unit == "frames";
    if (!fits_shape(lists.base) || !fits_shape(lists.ours) || !fits_shape(lists.theirs) ||
        (!is_range && shape.below().fields.empty()))
      return conflict(lists);
    Merged merged(std::in_place, Json::array());
    for (std::size_t at = 0; at < lists.base->size(); ++at) {
      const Versions item{&(*lists.base)[at], &(*lists.ours)[at], &(*lists.theirs)[at]};
      if (is_range && !uncontested(item)) return conflict(lists);
      log_.path.push_back({Into::item, std::to_string(at), std::to_string(at + 1)});
      merged->push_back(merge(item, shape.below()).value_or(Json()));
      log_.path.pop_back();
    }
    return is_range && merged->back() < merged->front() ? conflict(lists) : merged;
  }

  // A name alone is short for a record that has only its one required field.
  Merged merge_short_form(const Versions& values, const Shape& shape) {
    const Shape& record = shape.alternatives.back();
    if (record.required.size() != 1 || values.base == nullptr ||
        (values.ours->is_string() && values.theirs->is_string()))
      return conflict(values);
    const auto in_full = [&](const Json* value) {
      return value->is_string() ? Json::object({{record.required[0], *value}}) : *value;
    };
    const std::array<Json, 3> full{in_full(values.base), in_full(values.ours), in_full(values.theirs)};
    return merge({full.data(), &full[1], &full[2]}, record);
  }

  // Both may add `warp`, or an override of one move, and mean one thing. Two new moves of one name are not to be mixed.
  bool are_two_things_of_one_name() {
    if (log_.path.empty() || log_.path.back().into == Into::field) return false;
    return parent_.empty() || log_.path.size() != 2 || log_.path[0].key != "moves" || !inherited_move();
  }

  [[nodiscard]] bool is_heritable() const {
    if (parent_.empty() || log_.path.empty()) return false;
    const std::string& top = log_.path[0].key;
    return top == "moves" ? log_.path.size() == 3
                          : log_.path.size() == 1 && (top == "entry" || top == "anywhere" || top == "reactions");
  }

  // Null where it is unknown.
  [[nodiscard]] const Moveset* parent() {
    if (project_ == nullptr) project_ = options_.either_project();
    const Index index = project_ == nullptr ? no_index : project_->names.movesets.find(parent_);
    return index == no_index ? nullptr : &project_->movesets[index];
  }

  std::optional<Index> inherited_move() {
    const Moveset* moveset = parent();
    const Index slot = moveset == nullptr ? no_index : moveset->move_names.find(log_.path[1].key);
    return slot == no_index ? std::nullopt : std::optional(slot);
  }

  // Nothing where it is unknown, and null where nothing is inherited.
  std::optional<const Json*> inherited_value() {
    const Moveset* moveset = parent();
    if (moveset == nullptr) return std::nullopt;
    const std::string& key = log_.path.back().key;
    if (log_.path.size() == 1) {
      const Index branches = key == "entry" ? moveset->entry.owner : moveset->anywhere.owner;
      const Index owner = key == "reactions" ? moveset->reactions.owner : branches;
      return owner == no_index ? nullptr : Value(*project_->movesets[owner].document)[key].json();
    }
    const std::optional<Index> slot = inherited_move();
    if (!slot) return nullptr;
    MoveFields fields(*project_);
    const MoveField field{project_->names.movesets.find(parent_), *slot, key};
    return fields.own(field) != nullptr ? fields.own(field) : fields.inherited(field);
  }

  const MergeOptions& options_;
  ConflictLog& log_;
  std::string parent_;  // the moveset that the document extends, or empty
  const Project* project_ = nullptr;
  Json empty_object_ = Json::object();
  Json empty_list_ = Json::array();
};
// NOLINTEND(misc-no-recursion)

}  // namespace

Merge merge_documents(const Json& base, const Json& ours, const Json& theirs, Kind kind, const MergeOptions& options) {
  const Shape& shape = Schema::of(kind).shape();
  if (!base.is_object() || !ours.is_object() || !theirs.is_object())
    return merge_values(base, ours, theirs, shape, options);
  ConflictLog log(options);
  AgreedNames agreed = agree_names({&base, &ours, &theirs}, shape, options, log);
  const Json parent = ours.value("extends", theirs.value("extends", Json()));
  Json root = Merger(options, log, parent.is_string() ? parent.get<std::string>() : "")
                  .merge({&agreed.base, &agreed.ours, &agreed.theirs}, shape)
                  .value_or(Json());
  rename_in(root, shape, agreed.afterward);
  return {.root = std::move(root), .conflicts = std::move(log.conflicts), .renames = std::move(agreed.carried)};
}

Merge merge_values(const Json& base, const Json& ours, const Json& theirs, const Shape& shape,
                   const MergeOptions& options) {
  const auto given = [](const Json& value) { return value.is_null() ? nullptr : &value; };
  ConflictLog log(options);
  Json root = Merger(options, log, "").merge({given(base), given(ours), given(theirs)}, shape).value_or(Json());
  return {.root = std::move(root), .conflicts = std::move(log.conflicts), .renames = {}};
}

}  // namespace riposte::compiler
