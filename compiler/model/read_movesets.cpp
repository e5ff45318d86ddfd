#include "model/read_movesets.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "diagnostics/wording.hpp"
#include "io/parallel.hpp"
#include "model/families.hpp"
#include "model/read_branch.hpp"
#include "model/read_list.hpp"
#include "model/read_move.hpp"

namespace riposte::compiler {
namespace {

constexpr std::size_t max_project_moves = 1'000'000;

// What a missing parent would have given is unknown.
void orphan(Moveset& moveset) {
  moveset.parent = no_index;
  moveset.move_names.is_whole = moveset.entry.is_whole = moveset.anywhere.is_whole = moveset.reactions.is_whole = false;
}

void inherit(Moveset& moveset, const Moveset& parent) {
  moveset.moves = parent.moves;
  moveset.entry = parent.entry;
  moveset.anywhere = parent.anywhere;
  moveset.reactions = parent.reactions;
}

// The slot and the source of each move in a moveset's own file.
using Slots = std::vector<std::pair<Index, Value>>;

// Moves get their slots first, so that branches can name moves that come later.
Slots declare_moves(Moveset& moveset, const Reading& reading) {
  if (moveset.parent != no_index) moveset.move_names = reading.project.movesets[moveset.parent].move_names;
  const Value moves = Value(*moveset.document)["moves"];
  Slots slots;
  NameTable keys(NameKind::move);
  NameTable& names = moveset.move_names;
  if (moves.is_broken()) names.is_whole = false;
  for (const Value& move : moves.members()) {
    if (!reading.resolver.is_new_key(keys, move)) continue;
    Index slot = reading.resolver.find(names, Mention::key_of(move));
    if (slot == no_index && names.size() == format::no_index) {
      reading.report(
          Code::limit, move.place().key(),
          fmt::format("with those that it inherits, moveset {} has more than 65,535 moves", quote(moveset.name)),
          "split the moveset");
      names.is_whole = false;
      break;
    }
    if (slot == no_index) {
      slot = names.size();
      reading.resolver.declare(names, Mention::key_of(move));
    }
    slots.emplace_back(slot, move);
  }
  return slots;
}

void apply_reactions(const Value& source, Index owner, const Reading& reading) {
  Moveset& moveset = reading.project.movesets[owner];
  NameTable keys(NameKind::tag);
  apply_list(source, owner, moveset.reactions, reading, [&](const Value& entry) -> std::optional<Reaction> {
    if (entry.key() == "inherited" && reading.project.names.tags.find(entry.key()) == no_index) {
      if (entry.is_given())
        reading.report(Code::schema, entry.place(), R"("inherited" takes true, and not the name of a move)",
                       "write true to keep the parent's reactions");
      return std::nullopt;
    }
    const Link link = read_link(entry, moveset, reading);
    const Index tag = reading.resolver.is_new_key(keys, entry)
                          ? reading.resolver.resolve(reading.project.names.tags, Mention::key_of(entry))
                          : no_index;
    return tag == no_index ? std::nullopt : std::optional(Reaction{.tag = tag, .link = link});
  });
  if (moveset.reactions.owner != owner || !moveset.reactions.keeps_inherited) return;
  std::vector<Reaction> kept(moveset.reactions.begin(), moveset.reactions.end());
  std::erase_if(kept, [&](const Reaction& each) {
    return each.link.place.document != moveset.document && keys.find(reading.project.names.tags[each.tag]) != no_index;
  });
  moveset.reactions.items = reading.store.keep(std::move(kept));
}

void read_moveset(Index index, const Slots& slots, const Reading& reading) {
  Moveset& moveset = reading.project.movesets[index];
  if (moveset.parent != no_index) inherit(moveset, reading.project.movesets[moveset.parent]);
  const Value root(*moveset.document);
  std::vector<Move> own;
  own.reserve(slots.size());
  for (const auto& [slot, source] : slots) {
    const bool is_new = slot >= moveset.moves.size();
    Move move = is_new ? Move{.source = source, .name = source.key(), .introduced_in = index} : *moveset.moves[slot];
    if (is_new && !moveset.move_names.is_whole)
      move.windows.is_whole = move.hits.is_whole = move.costs.is_whole = false;
    apply_move(source, index, move, reading);
    own.push_back(move);
  }
  moveset.moves.resize(moveset.move_names.size());
  const std::span<const Move> kept = reading.store.keep(std::move(own));
  for (std::size_t each = 0; each < kept.size(); ++each) moveset.moves[slots[each].first] = &kept[each];
  apply_branches(root["entry"], true, index, moveset.entry, reading);
  apply_branches(root["anywhere"], false, index, moveset.anywhere, reading);
  apply_reactions(root["reactions"], index, reading);
}

// Movesets that one thread reads in turn. A family stays together, since an heir reads its parent.
struct Batch {
  std::vector<std::pair<Index, Slots>> movesets;
  Findings findings;
};

// It does not depend on the machine, so neither do the hints that each batch has an allowance for.
constexpr std::size_t batch_count = 8;

void read_batches(std::span<Batch> batches, const Reading& reading) {
  std::deque<Store>& stores = reading.project.stores;
  const std::size_t first_store = stores.size();
  stores.resize(first_store + batches.size());
  for_each_in_parallel(batches.size(), [&](std::size_t each) {
    Store& store = stores[first_store + each];
    Resolver resolver(batches[each].findings, reading.resolver.notes_references() ? &store.references : nullptr);
    for (const auto& [index, slots] : batches[each].movesets)
      read_moveset(index, slots,
                   {.project = reading.project, .store = store, .resolver = resolver, .custom = reading.custom});
  });
  for (Batch& batch : batches)
    std::ranges::move(batch.findings.list, std::back_inserter(reading.resolver.findings.list));
}

}  // namespace

void read_movesets(const std::vector<const Document*>& documents, const Reading& reading) {
  Project& project = reading.project;
  std::vector<Index> parents;
  parents.reserve(documents.size());
  for (const Document* document : documents)
    parents.push_back(reading.resolver.resolve(project.names.movesets, Value(*document)["extends"]));
  project.parents_first = order_parents_first(documents, parents, reading);
  for (const Document* document : documents) {
    const Index parent = parents[project.movesets.size()];
    Moveset& moveset = project.movesets.emplace_back();
    moveset.document = document;
    moveset.name = document->name;
    moveset.parent = parent;
    const Value extends = Value(*document)["extends"];
    if (parent == no_index && (extends.is_given() || extends.is_broken())) orphan(moveset);
  }

  std::vector<Batch> batches(std::min(batch_count, documents.size()));
  std::vector<std::size_t> batch_of(documents.size());
  std::size_t families = 0;
  std::size_t moves = 0;
  for (const Index index : project.parents_first) {
    Moveset& moveset = project.movesets[index];
    batch_of[index] = moveset.parent == no_index ? families++ % batches.size() : batch_of[moveset.parent];
    batches[batch_of[index]].movesets.emplace_back(index, declare_moves(moveset, reading));
    moves += moveset.move_names.size();
    if (moves > max_project_moves) {
      reading.report(
          Code::limit, {.document = moveset.document},
          "with this moveset the project has more than a million moves, counting inherited ones in each moveset",
          "split the project");
      // None is read, so that the refusal is quick.
      for (Moveset& each : project.movesets) {
        each.move_names = NameTable(NameKind::move);
        orphan(each);
      }
      return;
    }
  }
  read_batches(batches, reading);
}

}  // namespace riposte::compiler
