// Gathers records into sections, stores equal things once, and lays out the file.
#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tables/format.hpp"

namespace riposte::compiler {

class TableWriter {
 public:
  TableWriter();

  format::Text text(std::string_view value);

  // These two always add; the next two reuse equal records that they added before.
  template <format::Record Type>
  uint32_t append(const Type& record) {
    return append_bytes(Type::section, sizeof(Type), bytes_of(std::span(&record, 1)));
  }
  template <format::Record Type>
  format::Run<Type> append_run(const std::vector<Type>& records) {
    if (records.empty()) return {};
    return {.first = append_bytes(Type::section, sizeof(Type), bytes_of(std::span(records))),
            .count = static_cast<uint32_t>(records.size())};
  }
  template <format::Record Type>
  uint32_t share(const Type& record) {
    return share_bytes(Type::section, sizeof(Type), bytes_of(std::span(&record, 1)));
  }
  template <format::Record Type>
  format::Run<Type> share_run(const std::vector<Type>& records) {
    if (records.empty()) return {};
    return {.first = share_bytes(Type::section, sizeof(Type), bytes_of(std::span(records))),
            .count = static_cast<uint32_t>(records.size())};
  }

  template <format::Record Type>
  static std::string_view bytes_of(std::span<const Type> records) {
    return {reinterpret_cast<const char*>(records.data()), records.size_bytes()};
  }

  // Throws UsageError where the file would pass 4 GiB.
  [[nodiscard]] std::string finish() const;

 private:
  // The first record of each shared run, by its hash. Open addressing, since a bake looks up a dozen runs a move.
  class SharedRuns {
   public:
    struct Place {
      uint32_t hash = 0;
      uint32_t first = UINT32_MAX;
      [[nodiscard]] bool is_free() const { return first == UINT32_MAX; }
    };
    // The place that holds such a run, or else a free one that the caller must fill.
    template <typename IsSame>
    Place& find(uint32_t hash, const IsSame& is_same);

   private:
    std::vector<Place> places_ = std::vector<Place>(16);
    std::size_t used_ = 0;
  };

  struct Section {
    std::string bytes;
    uint32_t stride = 0;
    SharedRuns shared;
  };

  uint32_t append_bytes(format::Section section, uint32_t stride, std::string_view bytes);
  uint32_t share_bytes(format::Section section, uint32_t stride, std::string_view bytes);

  std::array<Section, format::known_sections> sections_;
};

// The result of `convert` for each item.
template <typename Items, typename Convert>
auto converted(const Items& items, Convert convert) {
  std::vector<decltype(convert(*std::begin(items)))> records;
  records.reserve(static_cast<std::size_t>(std::ranges::distance(items)));
  for (const auto& item : items) records.push_back(convert(item));
  return records;
}

}  // namespace riposte::compiler
