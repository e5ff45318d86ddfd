#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

namespace riposte::runtime {

// An ordered list that lives in plain bytes. It zeroes what it gives up, so equal lists have equal bytes.
template <typename Item, uint32_t Capacity>
struct BoundedList {
  uint32_t count;
  std::array<Item, Capacity> items;

  [[nodiscard]] bool is_full() const { return count == Capacity; }
  Item* begin() { return items.data(); }
  Item* end() { return items.data() + count; }
  [[nodiscard]] const Item* begin() const { return items.data(); }
  [[nodiscard]] const Item* end() const { return items.data() + count; }
  const Item& operator[](uint32_t index) const { return items[index]; }

  void insert(Item* place, const Item& item) {
    std::copy_backward(place, end(), end() + 1);
    *place = item;
    ++count;
  }
  void push_back(const Item& item) { insert(end(), item); }

  void erase(Item* first, uint32_t amount) {
    std::fill_n(std::copy(first + amount, end(), first), amount, Item{});
    count -= amount;
  }
  void drop_front(uint32_t amount) { erase(begin(), amount); }
};

}  // namespace riposte::runtime
