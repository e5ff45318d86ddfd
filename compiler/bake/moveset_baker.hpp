#pragma once

#include <memory_resource>
#include <unordered_map>

#include "bake/property_baker.hpp"
#include "bake/rule_baker.hpp"
#include "bake/space_baker.hpp"
#include "model/project.hpp"

namespace riposte::compiler {

class MovesetBaker {
 public:
  MovesetBaker(const Project& project, TableWriter& writer, PropertyBaker& properties, RuleBaker& rules,
               SpaceBaker& space)
      : project_(project), writer_(writer), properties_(properties), rules_(rules), space_(space) {}

  void bake(const Moveset& moveset);

  // Over all that has been baked.
  [[nodiscard]] uint32_t max_timeline_items() const { return max_timeline_items_; }
  [[nodiscard]] std::size_t moves_with_cooldowns() const { return with_cooldowns_.size(); }

 private:
  // A baked list, and what it asks of the input buffer.
  struct BakedList {
    uint32_t index = 0;
    uint32_t longest_buffer = 0;
    uint64_t presses = 0;
    uint64_t releases = 0;
    uint64_t held = 0;
  };

  BakedList bake_list(const List<Branch>& branches);
  format::Branch bake_branch(const Branch& branch);
  uint32_t bake_move(const Move& move);
  uint32_t bake_traits(const Move& move);

  const Project& project_;
  TableWriter& writer_;
  PropertyBaker& properties_;
  RuleBaker& rules_;
  SpaceBaker& space_;
  uint64_t escape_inputs_ = escape_inputs_of(project_);
  std::pmr::monotonic_buffer_resource nodes_;
  std::pmr::unordered_map<const Branch*, BakedList> lists_by_source_{&nodes_};
  std::pmr::unordered_map<std::pmr::string, uint32_t> lists_by_content_{&nodes_};
  std::pmr::unordered_map<const Move*, uint32_t> moves_{&nodes_};
  std::set<const char*> with_cooldowns_;

  uint32_t max_timeline_items_ = 0;
};

}  // namespace riposte::compiler
