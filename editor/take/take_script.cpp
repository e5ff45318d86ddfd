#include "take/take_script.hpp"

#include "document/draft.hpp"
#include "model/directions.hpp"
#include "model/link_scenario.hpp"
#include "source/locate.hpp"

namespace riposte::editor {
namespace {

using compiler::NameTable;
using compiler::ScriptStep;

std::vector<Json*> sides_of(Json& scenario) {
  return scenario.contains("opponent") ? std::vector{&scenario, &scenario["opponent"]} : std::vector{&scenario};
}

void drop_steps_after(Json& script, uint32_t tick) {
  std::erase_if(script.get_ref<Json::array_t&>(),
                [&](const Json& step) { return step.at("tick") > std::max(tick, step.contains("lock_on") ? 1U : 0U); });
}

// Each name that has gone, with the one that has come in its place.
using Renames = std::vector<std::pair<std::string_view, std::string_view>>;

Renames renames_between(const NameTable& before, const NameTable& after) {
  const auto lacked_by = [](const NameTable& names, const NameTable& other) {
    std::vector<std::string_view> lacked(names.all().begin(), names.all().end());
    std::erase_if(lacked, [&](std::string_view each) { return other.find(each) != compiler::no_index; });
    return lacked;
  };
  const std::vector<std::string_view> gone = lacked_by(before, after);
  const std::vector<std::string_view> come = lacked_by(after, before);
  Renames renames;
  for (std::size_t index = 0; index < gone.size() && gone.size() == come.size(); ++index)
    renames.emplace_back(gone[index], come[index]);
  return renames;
}

void rename_fields(Json& owner, std::initializer_list<const char*> keys, const Renames& renames) {
  for (const auto& [old_name, new_name] : renames) {
    for (const char* key : keys) {
      if (compiler::names_match(text_of(member_of(&owner, key)), old_name)) owner[key] = new_name;
    }
  }
}

compiler::Index direction_named(std::string_view name, bool is_side_view) {
  auto direction = static_cast<compiler::Index>(format::Direction::neutral);
  for (compiler::Index each = 0; each < direction; ++each) {
    if (compiler::name_of(static_cast<format::Direction>(each), is_side_view) == name) return each;
  }
  return direction;
}

ScriptStep step_from(const Json& written, const compiler::Vocabulary& names, const compiler::Document& document) {
  using Action = ScriptStep::Action;
  const auto* key =
      std::ranges::find_if(ScriptStep::action_keys, [&](std::string_view each) { return written.contains(each); });
  const Json& value = written.at(*key);
  // None of these actions reads its value.
  ScriptStep step{.tick = written.at("tick"),
                  .action = static_cast<Action>(key - ScriptStep::action_keys.begin()),
                  .subject = compiler::no_index,
                  .value = compiler::Value(document),
                  .locks_on = value == true};
  if (written.contains("heading")) step.heading = written["heading"].get<double>();
  if (value.is_array()) step.tilt = value;
  if (!value.is_string()) return step;
  const auto& name = value.get_ref<const std::string&>();
  const NameTable& table = step.action < Action::stick ? names.inputs : names.tags;
  step.subject = step.action == Action::stick ? direction_named(name, names.side_view == true) : table.find(name);
  if (step.subject == compiler::no_index)
    throw Refusal(fmt::format("the project no longer has the {} {}", noun_of(table.kind()), compiler::quote(name)));
  return step;
}

}  // namespace

TakeScript::TakeScript(Json scenario) : written_(std::move(scenario)) {
  for (Json* side : sides_of(written_)) {
    std::erase_if(side->get_ref<Json::object_t&>(), [](const auto& field) {
      return field.first.starts_with("expect") || field.first == "$schema" || field.first == "note";
    });
  }
  written_["ticks"] = max_take_ticks;
  if (!written_.contains("script")) return;
  std::ranges::stable_sort(written_["script"].get_ref<Json::array_t&>(), {},
                           [](const Json& step) { return number_of(member_of(&step, "tick")); });
  for (const Json& step : written_["script"]) note(step);
}

TakeScript::Reading TakeScript::read(const compiler::Project& project) const {
  Reading reading{compiler::load_document({.path = "take.scenario.json", .text = written_.dump()}, Kind::scenario), {}};
  compiler::Findings findings;
  findings.list = reading.document->findings;
  compiler::Resolver resolver(findings);
  reading.scenario = read_scenario(*reading.document, project.names, resolver);
  const compiler::Index encounter = reading.scenario.encounter;
  if (encounter != compiler::no_index && !project.encounters[encounter].is_valid)
    throw Refusal(project.encounters[encounter].document->path + " has errors; Problems lists them");
  // A file may not name a lane battle, since it has no player to expect anything of. It can still be watched.
  if (encounter == compiler::no_index || !project.encounters[encounter].lanes)
    link_scenario(project, reading.scenario, resolver);
  for (const Diagnostic& each : compiler::locate(findings.list)) {
    if (each.severity == Severity::error) throw Refusal(each.message);
  }
  std::vector<ScriptStep>& script = reading.scenario.sides.front().script;
  for (const Json& step : added_) script.push_back(step_from(step, project.names, *reading.document));
  return reading;
}

void TakeScript::note(const Json& step) {
  if (step.contains("press")) hands_.inputs.insert(text_of(&step["press"]));
  for (const char* key : {"release", "tap"}) hands_.inputs.erase(text_of(member_of(&step, key)));
  if (step.contains("walk_to") || text_of(member_of(&step, "stick")) == "neutral") {
    hands_.stick = nullptr;
  } else if (step.contains("stick")) {
    hands_.stick = step;
    hands_.stick.erase("tick");
  }
}

void TakeScript::add(Json step, const compiler::Project& project, Reading& reading) {
  reading.scenario.sides.front().script.push_back(step_from(step, project.names, *reading.document));
  note(step);
  added_.push_back(std::move(step));
}

void TakeScript::drop_after(uint32_t tick, Reading& reading) {
  std::erase_if(reading.scenario.sides.front().script,
                [&](const ScriptStep& step) { return step.tick > tick && !is_setup(step); });
  hands_ = {};
  for (Json* script : {written_.contains("script") ? &written_["script"] : nullptr, &added_}) {
    if (script == nullptr) continue;
    drop_steps_after(*script, tick);
    for (const Json& step : *script) note(step);
  }
}

void TakeScript::follow_renames(const compiler::Vocabulary& before, const compiler::Vocabulary& after) {
  const Renames inputs = renames_between(before.inputs, after.inputs);
  const Renames tags = renames_between(before.tags, after.tags);
  const Renames tactics = renames_between(before.tactics, after.tactics);
  const auto follow_steps = [&](Json& script) {
    for (Json& step : script) {
      rename_fields(step, {"tap", "press", "release"}, inputs);
      rename_fields(step, {"add_tag", "remove_tag"}, tags);
    }
  };
  rename_fields(written_, {"encounter"}, renames_between(before.encounters, after.encounters));
  if (written_.contains("training")) rename_fields(written_["training"], {"phase"}, tactics);
  for (Json* side : sides_of(written_)) {
    rename_fields(*side, {"fighter"}, renames_between(before.fighters, after.fighters));
    rename_fields(*side, {"weapon", "off_hand"}, renames_between(before.weapons, after.weapons));
    rename_fields(*side, {"skeleton"}, renames_between(before.skeletons, after.skeletons));
    rename_fields(*side, {"tactics"}, tactics);
    if (side->contains("script")) follow_steps((*side)["script"]);
  }
  follow_steps(added_);
  for (const auto& [old_name, new_name] : inputs) {
    if (hands_.inputs.erase(std::string(old_name)) > 0) hands_.inputs.emplace(new_name);
  }
}

Json TakeScript::up_to(uint32_t tick) const {
  Json scenario = written_;
  scenario["ticks"] = tick;
  for (const Json& step : added_) scenario["script"].push_back(step);
  for (Json* side : sides_of(scenario)) {
    if (side->contains("script")) drop_steps_after((*side)["script"], tick);
  }
  return scenario;
}

}  // namespace riposte::editor
