#include "tactics/play_words.hpp"

#include <algorithm>
#include <set>

#include <nlohmann/json.hpp>

#include "checks/attack_strings.hpp"
#include "checks/tactics_users.hpp"
#include "model/rule_words.hpp"
#include "tactics/weight_table.hpp"

namespace riposte::editor {
namespace {

using compiler::Index;
using compiler::no_index;

QString inputs_text(const Json* inputs) {
  QStringList steps;
  for (const Json& step : inputs == nullptr ? Json() : *inputs) {
    QStringList chord;
    for (const Json& input : step.is_object() ? step.value("input", Json()) : step) chord << qt(text_of(&input));
    steps << (step.is_object() && step.contains("hold") ? "hold " : "") + chord.join('+');
  }
  return steps.join(", ");
}

QString percent_text(double share) { return QString("%1%").arg(share * 100); }

// "slash → slash_2 (40%)". A step that guards decide has each move that it may start.
QString string_text(const compiler::Project& project, const compiler::Moveset& moveset, const compiler::Attack& attack,
                    bool is_response) {
  // What a response does from idle says more than all that it might do in the middle of a move.
  std::vector<std::vector<Index>> moves = moves_of_steps(moveset, attack, false);
  if (is_response && moves.size() < attack.steps.size()) moves = moves_of_steps(moveset, attack, true);
  QStringList steps;
  for (const std::vector<Index>& slots : moves) {
    const compiler::AttackStep& step = attack.steps[static_cast<std::size_t>(steps.size())];
    std::vector<std::string> names;
    names.reserve(slots.size());
    for (const Index slot : slots) names.emplace_back(moveset.move_names[slot]);
    QStringList terms;
    if (step.numbers.skip_chance > 0) terms << percent_text(step.source["chance"].number());
    if (step.when != nullptr) terms << "if " + qt(test_text(project, step.when));
    steps << (names.empty() ? "idle" : qt(compiler::listed(names, "or"))) +
                 (terms.isEmpty() ? QString() : " (" + terms.join(", ") + ')');
  }
  if (std::cmp_less(steps.size(), attack.steps.size())) steps << "no move";
  return steps.join(" → ");
}

void add_cooldown(const Files& files, const Address& play, QStringList& words) {
  if (const double cooldown = number_at(files, play / "cooldown"); cooldown > 0)
    words << QString("cooldown %1 s").arg(cooldown);
}

}  // namespace

std::vector<Index> fighters_with(const compiler::Project& project, Index tactics) {
  std::set<Index> fighters;
  for (const compiler::TacticsUser& user : tactics_users(project)) {
    if (user.tactics == tactics) fighters.insert(user.archetype);
  }
  return {fighters.begin(), fighters.end()};
}

std::optional<double> attack_range(const Compiled& compiled, const Files& files, const Address& attack) {
  if (value_at(files, attack / "range") != nullptr) return number_at(files, attack / "range");
  const compiler::Project& project = compiled.project();
  Index weapon = project.names.weapons.find(text_of(value_at(files, attack / "weapon")));
  for (const Index fighter : fighters_with(project, project.names.tactics.find(files.at(attack.file).name))) {
    if (weapon == no_index) weapon = project.archetypes[fighter].weapon;
  }
  if (weapon == no_index) return std::nullopt;
  return static_cast<double>(project.weapons[weapon].reach) / format::centimetre;
}

PlayDescriber::PlayDescriber(const ProjectDocument& document, const std::string& file)
    : files_(document.files()), compiled_(*document.compiled()) {
  const compiler::Project& project = compiled_.project();
  const Index index = project.names.tactics.find(files_.at(file).name);
  if (index == no_index) return;
  tactics_ = &project.tactics[index];
  fighters_ = fighters_with(project, index);
}

QString PlayDescriber::moves_text(const Address& address, const compiler::Attack* attack) const {
  const QString inputs = inputs_text(value_at(files_, address / "inputs"));
  if (attack == nullptr || !attack->is_valid) return "presses " + inputs;
  const compiler::Project& project = compiled_.project();
  std::set<const compiler::Moveset*> movesets;
  for (const Index fighter : fighters_) {
    const compiler::Archetype& archetype = project.archetypes[fighter];
    if (attack->weapon == no_index || attack->weapon == archetype.weapon)
      movesets.insert(moveset_of(project, archetype));
  }
  movesets.erase(nullptr);
  if (movesets.empty() && attack->weapon != no_index && project.weapons[attack->weapon].alone.moveset != no_index)
    movesets.insert(&project.movesets[project.weapons[attack->weapon].alone.moveset]);
  std::map<QString, QStringList> users;
  for (const compiler::Moveset* moveset : movesets)
    users[string_text(project, *moveset, *attack, address.key(0) == "responses")] << qt(moveset->name);
  QStringList strings;
  for (const auto& [text, names] : users) strings << (users.size() == 1 ? text : names.join(", ") + ": " + text);
  return strings.isEmpty() ? "presses " + inputs : strings.join('\n');
}

PlayWords PlayDescriber::attack(const Address& address) const {
  const Index index = tactics_ == nullptr ? no_index : tactics_->attack_names.find(address.key(-1));
  const compiler::Attack* attack = index == no_index ? nullptr : &tactics_->attacks[index];
  PlayWords words{.action = moves_text(address, attack), .rest = {}};
  if (attack != nullptr && attack->when != nullptr)
    words.rest << "if " + qt(test_text(compiled_.project(), attack->when));
  if (const double least = number_at(files_, address / "min_range"); least > 0)
    words.rest << QString("not within %1 cm").arg(least);
  if (const auto range = attack_range(compiled_, files_, address)) words.rest << QString("range %1 cm").arg(*range);
  add_cooldown(files_, address, words.rest);
  if (const Json* never = value_at(files_, address / "no_repeat"); never != nullptr && *never == true)
    words.rest << "never twice in a row";
  for (const char* key : {"kind", "weapon"}) {
    if (const std::string name = text_of(value_at(files_, address / key)); !name.empty())
      words.rest << QString(key) + ' ' + qt(name);
  }
  return words;
}

PlayWords PlayDescriber::response(const Address& address) const {
  const Index index = tactics_ == nullptr ? no_index : tactics_->response_names.find(address.key(-1));
  const compiler::Attack* string = index == no_index ? nullptr : &tactics_->responses[index].attack;
  const std::string strafe = text_of(value_at(files_, address / "strafe"));
  PlayWords words{.action = strafe == "side" ? "steps aside" : "steps away", .rest = {}};
  if (strafe.empty()) words.action = moves_text(address, string);
  QStringList outcomes;
  for (const Json& outcome : whole_value(files_, address / "after"))
    outcomes << qt(text_of(&outcome)).replace('_', ' ');
  if (!outcomes.isEmpty()) words.rest << "after " + outcomes.join(" or ");
  if (string != nullptr && string->when != nullptr)
    words.rest << (outcomes.isEmpty() ? "when " : "if ") + qt(test_text(compiled_.project(), string->when));
  const Json* delay = value_or_default(files_, address / "delay");
  const double least = number_of(member_of(delay, "0")).value_or(0);
  const double most = number_of(member_of(delay, "1")).value_or(0);
  words.rest << (least == most ? QString("waits %1 s").arg(least) : QString("waits %1–%2 s").arg(least).arg(most));
  add_cooldown(files_, address, words.rest);
  return words;
}

PlayWords PlayDescriber::phase(const Address& address) const {
  PlayWords words;
  if (const std::string opening = text_of(value_at(files_, address / "opening")); !opening.empty())
    words.rest << "opens with " + qt(opening);
  if (tactics_ == nullptr) return words;
  std::vector<compiler::Value> written = tactics_->source["phases"].items();
  std::erase_if(written, [](const compiler::Value& each) { return each.is_inherit_marker(); });
  if (address.index() >= written.size()) return words;
  const compiler::Value& source = written[address.index()];
  const auto found = std::ranges::find(tactics_->phases, source.node(),
                                       [](const compiler::Phase& each) { return each.source.node(); });
  if (found != tactics_->phases.end()) {
    words.action = "when " + qt(test_text(compiled_.project(), found->when));
  } else if (source.place().document != tactics_->document) {
    words.action = "already passed, for these tactics";
  }
  return words;
}

}  // namespace riposte::editor
