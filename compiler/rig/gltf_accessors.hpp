// The numbers of a glTF model. tinygltf checks few indices and no ranges, so this does. It throws UsageError.
#pragma once

#include <fmt/format.h>
#include <tiny_gltf.h>

#include "io/files.hpp"

namespace riposte::compiler {

template <typename Item>
std::size_t checked_index(const std::vector<Item>& items, int index, std::string_view noun) {
  if (index < 0 || index >= std::ssize(items)) throw UsageError(fmt::format("there is no {} {}", noun, index));
  return static_cast<std::size_t>(index);
}

template <typename Item>
const Item& checked_item(const std::vector<Item>& items, int index, std::string_view noun) {
  return items[checked_index(items, index, noun)];
}

class GltfAccessors {
 public:
  explicit GltfAccessors(const tinygltf::Model& model) : model_(model) {}

  // Each element must have `width` numbers.
  std::vector<float> read(int index, std::size_t width);
  // Counts toward the limit, since one accessor may be named any number of times.
  void spend(std::size_t numbers);

 private:
  struct Run {
    int view;
    std::size_t offset;
    int component;
    std::size_t count;
    std::size_t width;
    bool is_normalized;
  };
  [[nodiscard]] std::vector<float> decode(const Run& run) const;

  const tinygltf::Model& model_;
  std::size_t spent_ = 0;
};

}  // namespace riposte::compiler
