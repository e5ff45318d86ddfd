#pragma once

#include <deque>
#include <memory>
#include <memory_resource>
#include <span>
#include <vector>

#include "model/resolver.hpp"

namespace riposte::compiler {

// What a reader adds to a project, for as long as the project lives. Each thread has its own.
struct Store {
  template <typename Item>
  std::span<const Item> keep(std::vector<Item> items) {
    if (items.empty()) return {};
    if constexpr (std::is_trivially_destructible_v<Item>) {
      Item* stored = std::pmr::polymorphic_allocator<Item>(plain_items.get()).allocate(items.size());
      std::uninitialized_copy(items.begin(), items.end(), stored);
      return {stored, items.size()};
    } else {
      const auto stored = std::make_shared<const std::vector<Item>>(std::move(items));
      kept.push_back(stored);
      return *stored;
    }
  }

  template <typename Item>
  const Item* keep_one(Item item) {
    return keep(std::vector<Item>{std::move(item)}).data();
  }

  // For those that need no destructor, which are most.
  std::unique_ptr<std::pmr::monotonic_buffer_resource> plain_items =
      std::make_unique<std::pmr::monotonic_buffer_resource>();
  std::vector<std::shared_ptr<const void>> kept;
  std::deque<Reference> references;
  std::size_t inherited_items = 0;  // copied into lists that hold "inherited"
};

}  // namespace riposte::compiler
