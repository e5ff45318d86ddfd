#include "review/facts.hpp"

#include <fmt/format.h>

#include "analysis/frame_advantage.hpp"
#include "checks/move_graph.hpp"
#include "review/captions.hpp"
#include "review/rule_facts.hpp"
#include "review/space_facts.hpp"
#include "source/schema.hpp"

namespace riposte::compiler {
namespace {

bool is_one_of(std::string_view key, std::initializer_list<std::string_view> keys) {
  return std::ranges::find(keys, key) != keys.end();
}

std::string joined(std::string_view label, std::string_view part) {
  return label.empty() ? std::string(part) : fmt::format("{} {}", label, part);
}

// Those that only a reader of the files sees.
bool is_remark(std::string_view key) {
  return is_one_of(
      key, {"$schema", "format", "note", "reaction_time", "title", "description", "x-unit", "severities", "source",
            "external", "loop", "blade", "model", "imported", "traced", "markers", "placeholder"});
}

// NOLINTNEXTLINE(misc-no-recursion): it goes no deeper than the parser's limit on nesting
Json with_all_it_inherits(const Value& value) {
  if (!value.is_given() || !value.node()->is_structured()) return value.is_given() ? value.json() : Json();
  Json whole = value.type() == json_type::array ? Json::array() : Json::object();
  for (const Value& member : value.members()) whole[member.key()] = with_all_it_inherits(member);
  for (const Value& item : whole.is_array() ? value.items() : std::vector<Value>())
    whole.push_back(with_all_it_inherits(item));
  return whole;
}

// Such a record counts by being there, even with no field.
bool may_be_cleared(const Shape& shape) {
  return !shape.fields.empty() && shape.required.empty() && (shape.types & json_type::null) != 0;
}

// A lone name may stand for the record that holds only that name.
const Shape* record_for_name(const Shape& declared) {
  const auto record =
      std::ranges::find_if(declared.alternatives, [](const Shape& each) { return each.required.size() == 1; });
  return record == declared.alternatives.end() ? nullptr : &*record;
}

std::string_view topic_of_move_field(std::string_view key) {
  if (key == "length") return "length";
  return is_one_of(key, {"cost", "gain", "cooldown"}) ? "cost" : "other";
}

}  // namespace

// The facts of one subject, as they are gathered.
class FactReader::Sheet {
 public:
  Sheet(const FactReader& reader, Index moveset) : reader_(reader), project_(reader.project_), moveset_(moveset) {}

  Facts take() { return std::move(facts_); }

  void add(Fact fact) {
    fact.rank = facts_.size();
    const std::string key = fold_case(fact.label);
    // Branches and windows may repeat.
    const std::size_t count = ++repeats_[key];
    if (count > 1) fact.label += fmt::format(" (no. {})", count);
    facts_.emplace(count > 1 ? fmt::format("{}\n{}", key, count) : key, std::move(fact));
  }

  void add_all(std::vector<Fact> facts) {
    for (Fact& fact : facts) add(std::move(fact));
  }

  // NOLINTBEGIN(misc-no-recursion): it goes no deeper than the parser's limit on nesting
  void add_value(std::string_view topic, const std::string& label, const Json& value, const Shape& declared) {
    if (value.is_null()) return;
    if (const Shape* record = record_for_name(declared); record != nullptr && value.is_string())
      return add_value(topic, label, Json{{record->required.front(), value}}, *record);
    if (declared.key == "root_motion" && value.is_array()) {
      add_leaf(topic, label, value.front(), declared);
      if (value.back() != 0) add({.topic = topic, .label = label + " right", .value = value.back(), .otherwise = 0});
      return;
    }
    const Shape& shape = declared.for_value(value);
    if (value.is_object()) {
      if (may_be_cleared(shape)) add({.topic = topic, .label = label, .value = "", .form = Fact::Form::presence});
      return add_members(topic, label, value, shape, {});
    }
    if (!value.is_array() ||
        (std::ranges::none_of(value, &Json::is_structured) && record_for_name(shape.below()) == nullptr))
      return add_leaf(topic, label, value, declared);
    for (std::size_t index = 0; index < value.size(); ++index)
      add_value(topic, joined(label, std::to_string(index + 1)), value[index], shape.below());
  }

  void add_members(std::string_view topic, const std::string& label, const Json& object, const Shape& shape,
                   std::initializer_list<std::string_view> but_for) {
    for (const auto& [key, member] : object.items()) {
      const Shape& below = shape.below(key);
      const bool is_field = shape.field(key) != nullptr;
      if (is_field && (is_remark(key) || is_told_as_a_rule(key) || is_one_of(key, but_for))) continue;
      if (!is_field && member.is_object() && below.required.empty() && !may_be_cleared(below))
        add({.topic = topic, .label = joined(label, key), .value = "", .form = Fact::Form::presence});
      // The one field that a record must have needs no name of its own.
      const bool is_chief =
          !label.empty() && shape.required.size() == 1 && shape.required.front() == key && !below.refers_to.empty();
      add_value(topic, is_chief ? label : joined(label, key), member, below);
    }
  }
  // NOLINTEND(misc-no-recursion)

  void add_routes(std::string_view lead, const List<Branch>& branches) {
    Json order = Json::array();
    for (const Branch& branch : branches) {
      const std::string label =
          fmt::format("{} {} -> {}", lead, trigger_text(branch.trigger), target_name(branch.link));
      order.push_back(label.substr(lead.size() + 1));
      add({.topic = "route",
           .label = label,
           .value = fmt::format("{}", fmt::join(guard_captions(project_, branch, nullptr), ", ")),
           .form = Fact::Form::presence,
           .unspoken = unspoken_tags(project_, branch.guard),
           .is_name = true});
    }
    add({.topic = "route",
         .label = fmt::format("{} order", lead),
         .value = order,
         .form = Fact::Form::order,
         .is_name = true});
  }

  void add_moveset() {
    const Moveset& moveset = project_.movesets[moveset_];
    add_routes("entry route", moveset.entry);
    add_routes("anywhere route", moveset.anywhere);
    for (const Reaction& reaction : moveset.reactions) {
      add({.topic = "route",
           .label = fmt::format("reaction to {}", project_.names.tags[reaction.tag]),
           .value = target_name(reaction.link),
           .is_name = true});
    }
  }

  void add_move(Index slot) {
    const Move& move = *project_.movesets[moveset_].moves[slot];
    add_frame_data(move);
    const Shape& shape = Schema::of(Kind::moveset).shape().below("moves").below();
    for (const Shape& field : shape.fields) {
      const Json* value = reader_.fields_.in_play({moveset_, slot, field.key});
      if (value == nullptr || is_remark(field.key) ||
          is_one_of(field.key, {"branches", "next", "land", "windows", "effects", "hurtboxes"}))
        continue;
      if (field.key == "hits") {
        add_hits(*value, field.below());
      } else {
        add_value(topic_of_move_field(field.key), field.key, *value, field);
      }
    }
    std::map<Index, std::set<std::pair<uint16_t, uint16_t>>> windows;
    for (const Window& window : move.windows) windows[window.tag].emplace(window.frames.first, window.frames.last);
    for (const auto& [tag, ranges] : windows) {
      for (const auto& [first, last] : ranges)
        add({.topic = "window", .label = fmt::format("window {}", project_.names.tags[tag]), .value = {first, last}});
    }
    add_all(move_rule_facts(project_, move));
    add_all(move_space_facts(project_, move));
    add_routes("route", move.branches);
    if (const Link& follower = link_after(move); follower.target != no_index)
      add({.topic = "route",
           .label =
               fmt::format("route {} -> {}", has_landing(move) ? "on landing" : "at its end", target_name(follower)),
           .value = "",
           .form = Fact::Form::presence});
  }

  void add_weapon(const Weapon& weapon, const Json& root, const Shape& shape) {
    moveset_ = weapon.alone.moveset;
    add_members("other", "", root, shape, {"animations", "dual_wield"});
    add_clips(weapon.alone, "", shape);
    for (const Grip& pair : weapon.pairs) {
      const std::string other = fmt::format(" with {}", project_.names.weapon_types[pair.other_type]);
      add({.topic = "pair",
           .label = "pair" + other,
           .value = fmt::format("moveset {}{}", project_.movesets[pair.moveset].name,
                                pair.either_hand ? ", in either hand" : ""),
           .form = Fact::Form::presence,
           .is_name = true});
      add_clips(pair, other, shape);
    }
  }

  void add_shares(const Tactics& tactics) {
    const std::array<double, 4> shares = authored_shares(tactics.numbers);
    for (std::size_t index = 0; index < shares.size(); ++index) {
      add({.topic = "strategy",
           .label = fmt::format("chance of {}", strategy_names.at(index)),
           .value = std::round(shares.at(index) * 1000) / 10,
           .unit = "%"});
    }
  }

 private:
  [[nodiscard]] std::string_view target_name(const Link& link) const {
    return link.target == no_index ? "idle" : reader_.move_name(moveset_, link.target);
  }

  // A chord is the same whichever order the project lists its inputs in.
  [[nodiscard]] std::string trigger_text(const Trigger& trigger) const {
    std::string text = trigger_caption(project_, trigger);
    std::vector<std::string_view> names;
    for (uint64_t left = trigger.inputs; left != 0; left &= left - 1)
      names.push_back(project_.names.inputs[static_cast<Index>(std::countr_zero(left))]);
    if (names.size() < 2) return text;
    std::ranges::sort(names, {}, fold_case);
    const std::string chord = fmt::format("{}", fmt::join(names, " + "));
    return text.replace(text.size() - chord.size(), chord.size(), chord);
  }

  void add_leaf(std::string_view topic, const std::string& label, const Json& value, const Shape& shape) {
    const bool is_set =
        is_one_of(shape.key, {"tags", "inputs", "input", "weapon_types", "damage_types", "allies", "after"}) &&
        value.is_array();
    Fact fact{.topic = topic,
              .label = label,
              .value = value,
              .form = is_set ? Fact::Form::set : Fact::Form::value,
              .otherwise = shape.default_value ? *shape.default_value : Json(),
              .is_name = is_set || !shape.for_value(value).refers_to.empty()};
    if (shape.refers_to == "move" && moveset_ != no_index) {
      if (const Index slot = project_.movesets[moveset_].move_names.find(value.get<std::string>()); slot != no_index)
        fact.value = reader_.move_name(moveset_, slot);
    }
    if (fact.value != fact.otherwise && fact.value != Json::array()) add(std::move(fact));
  }

  void add_frame_data(const Move& move) {
    if (move.hits.empty()) return;
    uint64_t damage = 0;
    for (const Hit& hit : move.hits) damage += hit.damage;
    const FrameAdvantage advantage = frame_advantage(project_, project_.movesets[moveset_], move);
    std::vector<std::string> hits(move.hits.items.size());
    std::ranges::transform(move.hits, hits.begin(), [](const Hit& hit) {
      return fmt::format("{}–{} for {}", hit.frames.first, hit.frames.last, hit.damage);
    });
    add({.topic = "hit", .label = "hits", .value = hits});
    add({.topic = "startup", .label = "startup", .value = phases_of(move.hits.items, move.length).startup});
    add({.topic = "damage", .label = "damage", .value = damage});
    if (move.is_execution) return;
    if (advantage.on_hit) add({.topic = "advantage", .label = "advantage on hit", .value = *advantage.on_hit});
    if (advantage.on_block) add({.topic = "advantage", .label = "advantage on block", .value = *advantage.on_block});
  }

  void add_hits(const Json& hits, const Shape& shape) {
    for (std::size_t index = 0; index < hits.size(); ++index)
      add_members("hit", fmt::format("hit {}", index + 1), hits[index], shape, {});
  }

  void add_clips(const Grip& grip, std::string_view other, const Shape& weapon) {
    for (const AnimationSet& set : grip.animation_sets) {
      for (const Animation& animation : set.animations) {
        const std::string label = fmt::format("clip of {} on {}{}", reader_.move_name(grip.moveset, animation.slot),
                                              project_.skeletons[set.skeleton].name, other);
        add_value("clip", label, animation.entry->source.json(), weapon.below("animations").below().below());
        add_all(traced_path_facts(label, *animation.entry));
      }
    }
  }

  const FactReader& reader_;
  const Project& project_;
  Index moveset_;
  Facts facts_;
  std::unordered_map<std::string, std::size_t> repeats_;
};

std::string_view FactReader::move_name(Index moveset, Index slot) const {
  const std::string_view name = project_.movesets[moveset].move_names[slot];
  if (renames_.empty()) return name;
  const auto renamed = renames_[moveset].find(fold_case(name));
  return renamed == renames_[moveset].end() ? name : renamed->second;
}

Facts FactReader::of_file(const Document& document) const {
  const Vocabulary& names = project_.names;
  const Shape& shape = Schema::of(document.kind).shape();
  Sheet sheet(*this, document.kind == Kind::moveset ? names.movesets.find(document.name) : no_index);
  if (document.kind == Kind::moveset) {
    sheet.add_moveset();
  } else if (document.kind == Kind::weapon) {
    sheet.add_weapon(project_.weapons[names.weapons.find(document.name)], *document.json(), shape);
  } else if (document.kind == Kind::tactics) {
    const Tactics& tactics = project_.tactics[names.tactics.find(document.name)];
    sheet.add_shares(tactics);
    sheet.add_members("other", "", with_all_it_inherits(tactics.source), shape, {"extends", "phases"});
    sheet.add_all(tactics_rule_facts(project_, tactics));
  } else if (document.kind == Kind::fighter) {
    const Archetype& fighter = project_.archetypes[names.fighters.find(document.name)];
    sheet.add_members("other", "", with_all_it_inherits(fighter.source), shape, {"extends", "resources"});
    sheet.add_all(fighter_rule_facts(project_, fighter));
    sheet.add_all(hurtbox_facts(project_, fighter.hurtboxes));
  } else if (document.kind == Kind::skeleton) {
    // Only the tools read these.
    sheet.add_members("clip", "", *document.json(), shape, {"root", "forward", "blade_axes", "idle", "walk"});
  } else {
    sheet.add_members("other", "", *document.json(), shape, {"name", "statuses"});
    if (document.kind == Kind::project) sheet.add_all(project_rule_facts(project_));
  }
  return sheet.take();
}

Facts FactReader::of_move(Index moveset, Index slot) const {
  Sheet sheet(*this, moveset);
  sheet.add_move(slot);
  return sheet.take();
}

}  // namespace riposte::compiler
