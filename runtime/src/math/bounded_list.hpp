// Ordered lists that live in plain bytes. They zero what they give up, so equal lists have equal bytes.
#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>
#include <span>

namespace riposte::runtime {

// `List` has `count` and `items`.
template <typename List, typename Item>
class ListOperations {
 public:
  [[nodiscard]] bool is_full() const { return list().count == list().items.size(); }
  Item* begin() { return list().items.data(); }
  Item* end() { return begin() + list().count; }
  [[nodiscard]] const Item* begin() const { return list().items.data(); }
  [[nodiscard]] const Item* end() const { return begin() + list().count; }
  const Item& operator[](uint32_t index) const { return list().items[index]; }

  void insert(Item* place, const Item& item) {
    assert(!is_full());
    std::copy_backward(place, end(), end() + 1);
    *place = item;
    ++list().count;
  }
  void push_back(const Item& item) { insert(end(), item); }

  void erase(Item* first, uint32_t amount) {
    assert(first + amount <= end());
    keep_up_to(std::copy(first + amount, end(), first));
  }
  void drop_front(uint32_t amount) { erase(begin(), amount); }
  // `test` sees each item once, in order, and may change those that stay.
  template <typename Test>
  void erase_if(Test test) {
    Item* kept = begin();
    for (Item& item : *this) {
      if (!test(item)) *kept++ = item;
    }
    keep_up_to(kept);
  }

 private:
  friend List;
  ListOperations() = default;

  List& list() { return static_cast<List&>(*this); }
  [[nodiscard]] const List& list() const { return static_cast<const List&>(*this); }
  void keep_up_to(Item* last) {
    std::fill(last, end(), Item{});
    list().count = static_cast<uint32_t>(last - begin());
  }
};

template <typename Item, uint32_t Capacity>
struct BoundedList : ListOperations<BoundedList<Item, Capacity>, Item> {
  BoundedList() = default;

  uint32_t count = 0;
  std::array<Item, Capacity> items{};
};

// A view of one whose room the tables size.
template <typename Item>
struct SizedList : ListOperations<SizedList<Item>, Item> {
  SizedList(uint32_t& its_count, std::span<Item> room) : count(its_count), items(room) {}

  uint32_t& count;
  std::span<Item> items;
};

}  // namespace riposte::runtime
