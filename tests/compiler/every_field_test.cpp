// A field that the schema offers and the baker forgets would be a lie to a designer.
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "review/diff.hpp"
#include "source/schema.hpp"
#include "support/content.hpp"

namespace riposte::testing {
namespace {

using namespace compiler;
using Pointer = Json::json_pointer;

// "Hit.damage". Fields of one record type are one field, wherever the record is used.
std::string field_name(const Shape& owner, const Shape& field) {
  // These take their titles from where they stand.
  if (owner.field("clears") != nullptr) return "Effect." + field.key;
  if (owner.field("projectile") != nullptr) return "Hit." + field.key;
  return (owner.field("attacker") != nullptr ? "Effects" : owner.title) + "." + field.key;
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as a schema
void list_fields(const Shape& shape, std::set<std::string>& fields) {
  for (const Shape& field : shape.fields) {
    if (field.key == "$schema" || field.key == "format" || field.key == "note") continue;
    fields.insert(field_name(shape, field));
    if (field.key != "custom" && field.key != "imported" && field.key != "traced" && field.key != "markers" &&
        field.key != "blade_axes")
      list_fields(field, fields);
  }
  for (const Shape& alternative : shape.alternatives) list_fields(alternative, fields);
  if (shape.element) list_fields(*shape.element, fields);
}

class Changer {
 public:
  explicit Changer(Files files) : files_(std::move(files)), bytes_(bake(files_)) {
    const Compilation compilation = compile(files_);
    for (const Reference& reference : compilation.project.references())
      names_[reference.kind].emplace(reference.mention.text);
  }

  // Takes from `fields` each that can be changed to change the bytes.
  void strike_off(std::set<std::string>& fields) {
    for (const auto& document : compile(files_).project.documents) {
      visit(*document, *document->json(), Schema::of(document->kind).shape(), Pointer(), {}, fields);
    }
  }

 private:
  // NOLINTNEXTLINE(misc-no-recursion): as deep as the fixture
  void visit(const Document& document, const Json& value, const Shape& declared, const Pointer& place,
             const std::vector<std::string>& within, std::set<std::string>& fields) {
    const Shape& shape = declared.for_value(value);
    const bool is_wanted =
        std::ranges::any_of(within, [&](const std::string& field) { return fields.contains(field); });
    if (is_wanted && std::ranges::any_of(others_like(value, shape),
                                         [&](const Json& other) { return changes_bytes(document, place, other); })) {
      for (const std::string& field : within) fields.erase(field);
    }
    if (!value.is_structured()) return;
    for (const auto& item : value.items()) {
      std::vector<std::string> below = within;
      if (const Shape* field = shape.field(item.key())) below.push_back(field_name(shape, *field));
      visit(document, item.value(), shape.below(item.key()), place / item.key(), below, fields);
    }
  }

  [[nodiscard]] std::vector<Json> others_like(const Json& value, const Shape& shape) const {
    if (shape.choices) return *shape.choices;
    if (value.is_boolean()) return {!value.get<bool>()};
    if (value.is_number_integer()) return {value.get<int64_t>() + 1, value.get<int64_t>() - 1};
    if (value.is_number()) return {value.get<double>() * 1.05, value.get<double>() * 1.5};
    if (!value.is_string()) return {};
    const auto text = value.get<std::string>();
    std::vector<Json> others(1, text + "x");
    if (shape.refers_to.empty()) return others;
    // Each try is a compile, so only names of the same kind are tried.
    for (const auto& [kind, names] : names_) {
      if (names.contains(text)) others.insert(others.end(), names.begin(), names.end());
    }
    return others;
  }

  [[nodiscard]] bool changes_bytes(const Document& document, const Pointer& place, const Json& other) const {
    Json root = *document.json();
    root[place] = other;
    Files files = files_;
    files[document.path] = root.dump();
    const Compilation compilation = compile(files);
    if (compilation.has_errors() || bake(compilation) == bytes_) return false;
    // The project's name is baked, and is no part of play.
    if (place.to_string() != "/name") {
      EXPECT_FALSE(diff_projects(compile(files_).project, compilation.project).empty())
          << document.path << place.to_string();
    }
    return true;
  }

  Files files_;
  std::string bytes_;
  std::map<NameKind, std::set<std::string>> names_;
};

TEST(Bake, EachGameplayFieldChangesTheBytesAndShowsInADiff) {
  std::set<std::string> fields;
  for (const Kind kind : {Kind::project, Kind::moveset, Kind::weapon, Kind::skeleton, Kind::fighter, Kind::tactics})
    list_fields(Schema::of(kind).shape(), fields);
  Files files = read_files(source_path("tests/fixtures/full"));
  files.erase("cut.scenario.json");
  files.erase("fight.scenario.json");
  files.erase("brawl.encounter.json");
  files.erase("war.encounter.json");
  Changer(files).strike_off(fields);
  // The first two are baked by name, and a name in use cannot change alone. The rest serve the tools.
  EXPECT_THAT(fields,
              ::testing::UnorderedElementsAre(
                  "Project.weapon_types", "Project.damage_types", "Project.severities", "Move.external", "Move.loop",
                  "Branch.loop", "Skeleton.source", "Skeleton.root", "Skeleton.forward", "Skeleton.blade_axes",
                  "Skeleton.idle", "Skeleton.walk", "Clip.source", "Clip.imported", "Clip.markers", "Clip.placeholder",
                  "Animation.traced", "Weapon.blade", "Weapon.model", "Project.reaction_time"));
}

}  // namespace
}  // namespace riposte::testing
