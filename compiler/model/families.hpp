// Files that extend one another.
#pragma once

#include <functional>
#include <set>
#include <tuple>

#include "model/reading.hpp"

namespace riposte::compiler {

// Gives the files in an order that has each after its parent. It reports each cycle, and takes its members' parents
// away.
std::vector<Index> order_parents_first(std::span<const Document* const> documents, std::span<Index> parents,
                                       const Reading& reading);

// Fighters or tactics, which inherit value by value.
class Families {
 public:
  Families(std::vector<const Document*> documents, const NameTable& names, const Reading& reading);

  [[nodiscard]] Index parent_of(Index file) const { return parents_[file]; }

  // Calls `read` with each file and all that it inherits, parents first. What an heir's reading says again about its
  // parents' files is dropped.
  void for_each(const std::function<void(Index file, const Value& root)>& read);

 private:
  std::vector<const Document*> documents_;
  const Reading& reading_;
  std::vector<Index> parents_;
  std::vector<Index> order_;
  std::vector<Value> roots_;
  std::set<std::tuple<Code, const Node*, std::string>> reported_;
};

}  // namespace riposte::compiler
