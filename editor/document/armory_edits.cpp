#include "document/armory_edits.hpp"

#include <nlohmann/json.hpp>

#include "document/file_edits.hpp"

namespace riposte::editor {

void fill_animation_gaps(Draft& draft, const Compiled& compiled, const Address& map) {
  compiler::NameTable clips(NameKind::clip);
  const std::vector<std::string> names = names_for(compiled, map, NameKind::clip);
  for (const std::string& name : names) clips.add(name);
  const Json* all = value_at(compiled.files, map.parent());
  const Json others = all != nullptr && all->is_object() ? *all : Json::object();
  for (const std::string& move : names_for(compiled, map, NameKind::move)) {
    if (draft.value(map / move) != nullptr ||
        draft.value(Address{map.file} / "animations" / map.key(-1) / move) != nullptr)
      continue;
    std::vector<std::string> guesses{move};
    for (const Json& other : others) {
      const Json* entry = member_of(&other, move, true);
      guesses.push_back(text_of(entry != nullptr && entry->is_object() ? member_of(entry, "clip") : entry));
    }
    const auto found = std::ranges::find_if(
        guesses, [&](const std::string& guess) { return clips.find(guess) != compiler::no_index; });
    if (found != guesses.end()) draft.set(map / move, clips[clips.find(*found)]);
  }
}

void set_pair(Draft& draft, const Address& row, const std::string& moveset) {
  if (path_of(draft.files(), Kind::moveset, moveset).empty())
    create_file(draft, Kind::moveset, moveset, {{"extends", text_of(draft.value(Address{row.file} / "moveset"))}});
  draft.set(row / "moveset", moveset);
  draft.focus = focus_on(draft.files(), row);
}

}  // namespace riposte::editor
