#include "model/project.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "diagnostics/wording.hpp"
#include "model/link_scenario.hpp"
#include "model/opponents.hpp"
#include "model/read_archetype.hpp"
#include "model/read_cases.hpp"
#include "model/read_encounter.hpp"
#include "model/read_layout.hpp"
#include "model/read_movesets.hpp"
#include "model/read_resources.hpp"
#include "model/read_settings.hpp"
#include "model/read_skeleton.hpp"
#include "model/read_statuses.hpp"
#include "model/read_tactics.hpp"
#include "model/read_weapon.hpp"

namespace riposte::compiler {
namespace {

void note_weapons_of_movesets(Project& project) {
  for (const bool is_ranged : {true, false}) {
    for (const Weapon& weapon : project.weapons) {
      const auto note = [&](const Grip& grip) {
        if (weapon.is_ranged != is_ranged || grip.moveset == no_index) return;
        Moveset& moveset = project.movesets[grip.moveset];
        moveset.is_ranged = is_ranged;
        moveset.reach = std::max(moveset.reach, weapon.reach);
      };
      note(weapon.alone);
      std::ranges::for_each(weapon.pairs, note);
    }
  }
}

// Gives the documents of a kind that have a name of their own, in the table's order.
std::vector<const Document*> declare_files(const Documents& documents, Kind kind, NameTable& table,
                                           Resolver& resolver) {
  std::vector<const Document*> declared;
  for (const auto& document : documents) {
    // A file whose kind is misspelt is only warned of, so it must excuse no reference.
    if (document->kind != kind || (document->name.empty() && document->root == nullptr)) continue;
    if (const Index first = table.find(document->name); first != no_index) {
      resolver.findings.add(Code::duplicate_name, {.document = document.get()},
                            fmt::format("the {} {} is also declared by {}", name_of(kind), quote(document->name),
                                        quote(declared[first]->path)),
                            "rename one of the files; neither folders nor case tell two names apart");
    } else if (table.size() == max_files_of_a_kind && !is_test(kind)) {
      resolver.findings.add(Code::limit, {.document = document.get()},
                            fmt::format("the project has more than 65,535 {}s", name_of(kind)), "split the project");
      table.is_whole = false;
      break;
    } else {
      resolver.declare(table, Mention::stem_of(*document));
      declared.push_back(document.get());
    }
  }
  return declared;
}

}  // namespace

const Grip* Project::grip_of(Index weapon, Index off_hand) const {
  const Weapon& held = weapons[weapon];
  if (off_hand == no_index) return &held.alone;
  const Weapon& other = weapons[off_hand];
  if (held.type == no_index || other.type == no_index || !held.has_every_pair || !other.has_every_pair) return nullptr;
  if (const auto row = std::ranges::find(held.pairs, other.type, &Grip::other_type); row != held.pairs.end())
    return &*row;
  const auto swapped = std::ranges::find(other.pairs, held.type, &Grip::other_type);
  return swapped != other.pairs.end() && swapped->either_hand ? &*swapped : &held.alone;
}

const Moveset* moveset_of(const Project& project, const Archetype& archetype) {
  if (archetype.weapon == no_index || !archetype.has_known_weapons) return nullptr;
  const Grip* grip = project.grip_of(archetype.weapon, archetype.off_hand);
  return grip == nullptr || grip->moveset == no_index ? nullptr : &project.movesets[grip->moveset];
}

Index Project::reaction_to(const Moveset& moveset, Index tag) const {
  const Reaction* nearest = nullptr;
  for (const Reaction& reaction : moveset.reactions) {
    if (satisfies(tag, reaction.tag) && (nearest == nullptr || reaction.tag > nearest->tag)) nearest = &reaction;
  }
  return nearest == nullptr ? no_index : nearest->link.target;
}

Project read_project(Documents documents, Findings& findings, References references) {
  Project project;
  project.documents = std::move(documents);
  Store& store = project.stores.emplace_back();
  Resolver resolver(findings, references == References::noted ? &store.references : nullptr);
  const auto files = [&](Kind kind, NameTable& table) {
    return declare_files(project.documents, kind, table, resolver);
  };

  const Value root(*project.documents.front());
  read_settings(root, project, resolver);
  const CustomSchemas custom = read_custom_schemas(root["custom"], resolver);
  const Reading reading{.project = project, .store = store, .resolver = resolver, .custom = custom};

  read_resources(root["resources"], reading);
  read_statuses(root["statuses"], reading);
  read_project_cases(root["cases"], reading);
  for (const Document* document : files(Kind::skeleton, project.names.skeletons))
    project.skeletons.push_back(read_skeleton(*document, resolver));
  read_movesets(files(Kind::moveset, project.names.movesets), reading);
  declare_case_names(reading);
  for (const Document* document : files(Kind::weapon, project.names.weapons))
    project.weapons.push_back(read_weapon(*document, reading));
  note_weapons_of_movesets(project);
  read_tactics(files(Kind::tactics, project.names.tactics), reading);
  read_archetypes(files(Kind::fighter, project.names.fighters), reading);
  note_opponents(project);
  for (const Document* document : files(Kind::encounter, project.names.encounters))
    project.encounters.push_back(read_encounter(*document, reading));
  NameTable scenarios(NameKind::scenario);
  for (const Document* document : files(Kind::scenario, scenarios)) {
    project.scenarios.push_back(read_scenario(*document, project.names, resolver));
    link_scenario(project, project.scenarios.back(), resolver);
  }
  NameTable layouts(NameKind::layout);
  for (const Document* document : files(Kind::layout, layouts)) read_layout(*document, project, resolver);
  return project;
}

std::vector<Scope> scopes_of(const Project& project, NameKind kind) {
  std::vector<Scope> scopes;
  const auto consider = [&](std::string_view name, const NameTable& table) {
    if (table.kind() == kind) scopes.push_back({.name = name, .table = &table});
  };
  const Vocabulary& names = project.names;
  for (const NameTable* table : names.tables()) consider({}, *table);
  for (const Index index : project.parents_first)
    consider(project.movesets[index].name, project.movesets[index].move_names);
  for (const Skeleton& skeleton : project.skeletons) consider(skeleton.name, skeleton.clip_names);
  for (Index index = 0; index < names.tactics.size(); ++index) {
    consider(names.tactics[index], project.tactics[index].attack_names);
    consider(names.tactics[index], project.tactics[index].response_names);
  }
  return scopes;
}

}  // namespace riposte::compiler
