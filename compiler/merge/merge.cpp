#include "merge/merge.hpp"

#include <algorithm>
#include <ranges>
#include <set>

#include "diagnostics/wording.hpp"
#include "merge/agree_names.hpp"
#include "merge/list_merge.hpp"
#include "merge/pairing.hpp"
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

// Whether the base has a copy of one of the parent's items, and the side has not.
bool drops_a_copy(const Json* inherited, const Json& base, const Json* side) {
  const auto parts_in = [](const Json* collection) {
    std::set<std::string> parts;
    if (collection == nullptr || !collection->is_structured()) return parts;
    for (const auto& part : collection->items())
      parts.insert(collection->is_object() ? fold_case(part.key()) : item_key(part.value()));
    return parts;
  };
  const std::set<std::string> before = parts_in(&base);
  const std::set<std::string> after = parts_in(side);
  return std::ranges::any_of(parts_in(inherited),
                             [&](const std::string& part) { return before.contains(part) && !after.contains(part); });
}

// Nothing where the list does not have all of the parent's items in a row.
std::optional<Json> with_marker_for_copies(const Json* list, const Json* inherited) {
  if (list == nullptr || inherited == nullptr || !list->is_array() || !inherited->is_array()) return std::nullopt;
  Json::array_t items = list->get<Json::array_t>();
  const auto copies = std::ranges::search(items, inherited->get_ref<const Json::array_t&>());
  if (copies.empty()) return std::nullopt;
  items.insert(items.erase(copies.begin(), copies.end()), Json("inherited"));
  return std::optional<Json>(std::in_place, std::move(items));
}

// A moveset's `entry`, `anywhere` or `reactions`, with all that it inherits. Nothing where no file gives it.
std::optional<Json> whole_list(const Project& project, const Moveset& moveset, const std::string& key) {
  std::vector<const Json*> lists;
  for (const Moveset* at = &moveset; at != nullptr && (lists.empty() || holds_inherit_marker(lists.back()));
       at = at->parent == no_index ? nullptr : &project.movesets[at->parent]) {
    if (Value(*at->document)[key].node() != nullptr) lists.push_back(&at->document->json()->at(key));
  }
  std::optional<Json> whole;
  for (const Json* list : std::views::reverse(lists)) whole = with_inherited_items(*list, whole ? &*whole : nullptr);
  return whole;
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
  Merger(const MergeOptions& options, ConflictLog& log, std::string parent, Kind kind)
      : options_(options), log_(log), parent_(std::move(parent)), kind_(kind) {}

  Merged merge(Versions values, const Shape& shape) {
    if (const auto value = uncontested(values)) return optional_copy(*value);
    if (is_heritable()) return merge_override(values, shape);
    // A fighter's or tactics' parent is not looked into, so only what needs none of its values merges.
    if (!parent_.empty() && kind_ != Kind::moveset && values.base == nullptr &&
        (shape.is_inherited_whole || holds_inherit_marker(values.ours) != holds_inherit_marker(values.theirs)))
      return conflict(values);
    return merge_contested(values, shape);
  }

 private:
  Merged merge_override(Versions values, const Shape& shape) {
    const bool ours_keeps = holds_inherit_marker(values.ours);
    const bool theirs_keeps = holds_inherit_marker(values.theirs);
    if (values.base == nullptr && ours_keeps && theirs_keeps) {
      const Json marker = values.ours->is_array() ? Json::array({"inherited"}) : Json::object({{"inherited", true}});
      return merge_contested({&marker, values.ours, values.theirs}, shape);
    }
    const std::optional<const Json*> known = inherited_value();
    // An override starts as a copy of what it hides, and is not the same as having none.
    if (!known || (*known != nullptr && (values.ours == nullptr || values.theirs == nullptr))) return conflict(values);
    const Json* inherited = *known;
    if (values.base == nullptr && inherited != nullptr && inherited->is_structured()) values.base = inherited;
    if (ours_keeps == theirs_keeps || is_nothing(values.base)) return merge_contested(values, shape);
    if (values.base != inherited && !holds_inherit_marker(values.base)) return merge_return(values, inherited, shape);
    const Json*& keeper = ours_keeps ? values.ours : values.theirs;
    // One side has spelt the parent's items out, so the others are read that way too.
    const Versions written = values;
    const Json base = with_inherited_items(*values.base, inherited);
    const Json whole = with_inherited_items(*keeper, inherited);
    values.base = &base;
    keeper = &whole;
    return is_nothing(written.ours) || is_nothing(written.theirs) ? conflict(written) : merge_contested(values, shape);
  }

  // One side has gone back to the parent's items, which would undo the other's removal of its copy of one.
  Merged merge_return(Versions values, const Json* inherited, const Shape& shape) {
    const Json*& other = holds_inherit_marker(values.ours) ? values.theirs : values.ours;
    if (drops_a_copy(inherited, *values.base, other)) return conflict(values);
    // With the copies read as "inherited", what the other side added keeps its side of them.
    const std::optional<Json> short_base = with_marker_for_copies(values.base, inherited);
    const std::optional<Json> short_other = with_marker_for_copies(other, inherited);
    if (short_base && short_other) {
      values.base = &*short_base;
      other = &*short_other;
    }
    return merge_contested(values, shape);
  }

  Merged merge_contested(Versions values, const Shape& shape) {
    if (is_collection(shape)) return merge_collection(values, shape);
    if (is_nothing(values.ours) || is_nothing(values.theirs)) return conflict(values);
    if (is_fixed_list(shape)) return merge_by_place(values, shape);
    if (!shape.alternatives.empty()) return merge_short_form(values, shape);
    if (!values.ours->is_object() || !values.theirs->is_object()) return conflict(values);
    if (is_nothing(values.base) && !are_two_things_of_one_name()) values.base = &empty_object_;
    return values.base != nullptr && values.base->is_object() ? merge_members(values, shape) : conflict(values);
  }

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
    if (parent_.empty() || log_.path.size() != 2) return true;
    // A fighter's resources are all overrides.
    if (kind_ == Kind::fighter) return false;
    return kind_ == Kind::tactics ? !is_inherited_attack() : log_.path[0].key != "moves" || !inherited_move();
  }

  bool is_inherited_attack() {
    if (project_ == nullptr) project_ = options_.either_project();
    const Index index = project_ == nullptr ? no_index : project_->names.tactics.find(parent_);
    if (index == no_index) return false;
    const Tactics& tactics = project_->tactics[index];
    return (log_.path[0].key == "attacks" ? tactics.attack_names : tactics.response_names).find(log_.path[1].key) !=
           no_index;
  }

  [[nodiscard]] bool is_heritable() const {
    if (parent_.empty() || kind_ != Kind::moveset || log_.path.empty()) return false;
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
    std::optional<Json> value;
    if (log_.path.size() == 1) {
      value = whole_list(*project_, *moveset, key);
    } else if (const std::optional<Index> slot = inherited_move()) {
      value = optional_copy(MoveFields(*project_).in_play({project_->names.movesets.find(parent_), *slot, key}));
    }
    return value ? &(inherited_ = std::move(*value)) : nullptr;
  }

  const MergeOptions& options_;
  ConflictLog& log_;
  std::string parent_;  // the file that the document extends, or empty
  Kind kind_;
  Json inherited_;  // the latest that was asked for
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
  Json root = Merger(options, log, parent.is_string() ? parent.get<std::string>() : "", kind)
                  .merge({&agreed.base, &agreed.ours, &agreed.theirs}, shape)
                  .value_or(Json());
  rename_in(root, shape, agreed.afterward);
  return {.root = std::move(root), .conflicts = std::move(log.conflicts), .renames = std::move(agreed.carried)};
}

Merge merge_values(const Json& base, const Json& ours, const Json& theirs, const Shape& shape,
                   const MergeOptions& options) {
  const auto given = [](const Json& value) { return value.is_null() ? nullptr : &value; };
  ConflictLog log(options);
  Json root =
      Merger(options, log, "", Kind::moveset).merge({given(base), given(ours), given(theirs)}, shape).value_or(Json());
  return {.root = std::move(root), .conflicts = std::move(log.conflicts), .renames = {}};
}

}  // namespace riposte::compiler
