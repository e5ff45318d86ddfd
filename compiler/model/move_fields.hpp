// The fields of moves as their files give them, for tools that edit those files.
#pragma once

#include <map>

#include <nlohmann/json.hpp>

#include "model/project.hpp"

namespace riposte::compiler {

struct MoveField {
  Index moveset;
  Index slot;
  std::string key;

  friend auto operator<=>(const MoveField&, const MoveField&) = default;
};

// Each lookup gives null where no file says anything. The project must outlive it.
class MoveFields {
 public:
  explicit MoveFields(const Project& project) : project_(project) {}

  // What the moveset's own file says.
  [[nodiscard]] const Json* own(const MoveField& field) const;
  // What the nearest moveset that it extends says.
  const Json* inherited(const MoveField& field);

  // Its own, or else the inherited one.
  const Json* in_play(const MoveField& field) {
    const Json* value = own(field);
    return value != nullptr ? value : inherited(field);
  }

  // Lookups then see this in place of the file's value. Change a parent before asking what its heirs inherit.
  void change(const MoveField& field, std::optional<Json> value);

 private:
  const Project& project_;
  std::map<MoveField, std::optional<Json>> changed_;
  std::map<MoveField, const Json*> inherited_;  // so that a deep family takes linear time
};

}  // namespace riposte::compiler
