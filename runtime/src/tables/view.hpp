// Typed reading of tables in place. It checks no index: the loader has.
#pragma once

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <cstring>
#include <optional>
#include <span>

#include "../math/algorithms.hpp"
#include "combat_format.hpp"
#include "effect_format.hpp"
#include "riposte/tables.h"
#include "tactics_format.hpp"

namespace riposte::format {

// The loader takes this stride, or the whole size and more. A record that grows must keep its size in format 1 as
// `first_size`.
template <Record Type>
constexpr std::size_t first_size() {
  if constexpr (requires { Type::first_size; }) return Type::first_size;
  return sizeof(Type);
}

// Records are copied out, so the bytes need no alignment and a tail that an older baker left out reads as zero.
template <Record Type>
class Records {
 public:
  class Iterator {
   public:
    Iterator(const std::byte* at, uint32_t stride) : at_(at), stride_(stride) {}
    Type operator*() const {
      Type record{};
      // Both sizes are constants, so a caller that reads no member of the tail pays nothing for it.
      constexpr std::size_t head = first_size<Type>();
      std::memcpy(&record, at_, head);
      if (head < sizeof(Type) && stride_ >= sizeof(Type))
        std::memcpy(reinterpret_cast<std::byte*>(&record) + head, at_ + head, sizeof(Type) - head);
      return record;
    }
    Iterator& operator++() {
      at_ += stride_;
      return *this;
    }
    bool operator==(const Iterator& other) const { return at_ == other.at_; }

   private:
    const std::byte* at_;
    uint32_t stride_;
  };

  Records(const std::byte* first, uint32_t count, uint32_t stride) : first_(first), count_(count), stride_(stride) {}

  explicit Records(std::span<const Type> records)
      : Records(std::as_bytes(records).data(), static_cast<uint32_t>(records.size()), sizeof(Type)) {}

  [[nodiscard]] uint32_t size() const { return count_; }
  [[nodiscard]] Iterator begin() const { return {first_, stride_}; }
  [[nodiscard]] Iterator end() const { return {address(count_), stride_}; }
  Type operator[](uint32_t index) const {
    assert(index < count_);
    return *Iterator(address(index), stride_);
  }
  [[nodiscard]] Records slice(Run<Type> run) const { return {address(run.first), run.count, stride_}; }

  // The index of the first record that passes, or RIPOSTE_NONE.
  template <typename Test>
  [[nodiscard]] uint32_t find(Test test) const {
    for (uint32_t index = 0; index < count_; ++index) {
      if (test((*this)[index])) return index;
    }
    return RIPOSTE_NONE;
  }
  template <typename Test>
  [[nodiscard]] bool any(Test test) const {
    return find(test) != RIPOSTE_NONE;
  }
  template <typename Test>
  [[nodiscard]] bool every(Test test) const {
    return !any([&](const Type& record) { return !test(record); });
  }

 private:
  [[nodiscard]] const std::byte* address(uint32_t index) const { return first_ + (std::size_t{index} * stride_); }

  const std::byte* first_;
  uint32_t count_;
  uint32_t stride_;
};

class View {
 public:
  // A handle is the address of bytes that have passed the loader.
  explicit View(const riposte_tables* tables) : bytes_(reinterpret_cast<const std::byte*>(tables)) {}

  [[nodiscard]] const riposte_tables* handle() const { return reinterpret_cast<const riposte_tables*>(bytes_); }
  [[nodiscard]] Header header() const { return read<Header>(0); }

  [[nodiscard]] SectionEntry entry(uint32_t section) const {
    if (section >= first_sections && section >= read<uint32_t>(offsetof(Header, section_count))) return {};
    return read<SectionEntry>(sizeof(Header) + (section * sizeof(SectionEntry)));
  }
  [[nodiscard]] SectionEntry entry(Section section) const { return entry(static_cast<uint32_t>(section)); }

  template <Record Type>
  [[nodiscard]] Records<Type> all() const {
    const SectionEntry found = entry(Type::section);
    return {bytes_ + found.offset, found.count, found.stride};
  }
  template <Record Type>
  [[nodiscard]] uint32_t count() const {
    return entry(Type::section).count;
  }
  template <Record Type>
  [[nodiscard]] Type get(uint32_t index) const {
    return all<Type>()[index];
  }
  template <Record Type>
  [[nodiscard]] Records<Type> each(Run<Type> run) const {
    return all<Type>().slice(run);
  }

  [[nodiscard]] const char* text(Text offset) const {
    return reinterpret_cast<const char*>(bytes_ + entry(Section::strings).offset + offset);
  }
  [[nodiscard]] Settings settings() const;
  [[nodiscard]] Rules rules() const { return get<Rules>(0); }
  [[nodiscard]] Records<Archetype> named_archetypes() const {
    return each(Run<Archetype>{.first = 0, .count = count<Archetype>() - 1});
  }
  [[nodiscard]] Records<Tactics> named_tactics() const {
    return each(Run<Tactics>{.first = 0, .count = count<Tactics>() - 1});
  }
  [[nodiscard]] Move move(const Moveset& moveset, uint32_t slot) const {
    return get<Move>(get<Slot>(moveset.slots.first + slot).move);
  }

  // A hit's number is its place in the move, plus RIPOSTE_HIT_THEN for each `then` that leads to it.
  [[nodiscard]] std::optional<Hit> hit(const Move& move, uint32_t number) const;

  // For indices from outside, which may name anything.
  [[nodiscard]] std::optional<Move> find_move(uint32_t moveset, uint32_t slot) const;
  [[nodiscard]] std::optional<Hit> find_hit(uint32_t moveset, uint32_t slot, uint32_t number) const;

  template <typename Type>
  [[nodiscard]] Type read(std::size_t offset) const {
    Type value{};
    std::memcpy(&value, bytes_ + offset, sizeof(Type));
    return value;
  }

 private:
  const std::byte* bytes_;
};

}  // namespace riposte::format
