#include "rig/gltf_accessors.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <span>
#include <utility>

namespace riposte::compiler {
namespace {

constexpr std::size_t max_numbers = 100'000'000;

template <typename Stored>
float component_at(const unsigned char* bytes, bool is_normalized) {
  Stored stored{};
  std::memcpy(&stored, bytes, sizeof(stored));
  const auto value = static_cast<float>(stored);
  if (!is_normalized || !std::is_integral_v<Stored>) return value;
  return std::max(value / static_cast<float>(std::numeric_limits<Stored>::max()), -1.0F);
}

auto reader_of(int component) {
  switch (component) {
    case TINYGLTF_COMPONENT_TYPE_BYTE:
      return component_at<int8_t>;
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE:
      return component_at<uint8_t>;
    case TINYGLTF_COMPONENT_TYPE_SHORT:
      return component_at<int16_t>;
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT:
      return component_at<uint16_t>;
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT:
      return component_at<uint32_t>;
    case TINYGLTF_COMPONENT_TYPE_FLOAT:
      return component_at<float>;
    default:
      throw UsageError(fmt::format("{} is no component type", component));
  }
}

}  // namespace

void GltfAccessors::spend(std::size_t numbers) {
  spent_ += std::min(numbers, max_numbers + 1);
  if (spent_ > max_numbers) throw UsageError("the file passes the limit of 100 million numbers");
}

std::vector<float> GltfAccessors::decode(const Run& run) const {
  const auto reader = reader_of(run.component);
  const tinygltf::BufferView& view = checked_item(model_.bufferViews, run.view, "buffer view");
  const std::vector<unsigned char>& buffer = checked_item(model_.buffers, view.buffer, "buffer").data;
  const auto size = static_cast<std::size_t>(tinygltf::GetComponentSizeInBytes(static_cast<uint32_t>(run.component)));
  const std::size_t stride = view.byteStride == 0 ? size * run.width : view.byteStride;
  if (view.byteOffset > buffer.size() || view.byteLength > buffer.size() - view.byteOffset)
    throw UsageError(fmt::format("buffer view {} runs past the end of its buffer", run.view));
  if (run.count > 0 &&
      (run.offset > view.byteLength || ((run.count - 1) * stride) + (size * run.width) > view.byteLength - run.offset))
    throw UsageError(fmt::format("it runs past the end of buffer view {}", run.view));
  std::vector<float> numbers(run.count * run.width);
  for (std::size_t index = 0; index < numbers.size(); ++index) {
    numbers[index] =
        reader(&buffer[view.byteOffset + run.offset + (index / run.width * stride) + (index % run.width * size)],
               run.is_normalized);
    if (!std::isfinite(numbers[index])) throw UsageError("it holds a number that is not finite");
  }
  return numbers;
}

std::vector<float> GltfAccessors::read(int index, std::size_t width) {
  const tinygltf::Accessor& accessor = checked_item(model_.accessors, index, "accessor");
  try {
    if (std::cmp_not_equal(tinygltf::GetNumComponentsInType(static_cast<uint32_t>(accessor.type)), width))
      throw UsageError(fmt::format("each element must have {} numbers", width));
    spend(std::min(accessor.count, max_numbers + 1) * width);
    std::vector<float> numbers = accessor.bufferView < 0
                                     ? std::vector<float>(accessor.count * width)
                                     : decode({accessor.bufferView, accessor.byteOffset, accessor.componentType,
                                               accessor.count, width, accessor.normalized});
    const auto& sparse = accessor.sparse;
    if (!sparse.isSparse) return numbers;
    const auto count = static_cast<std::size_t>(sparse.count);
    if (count > accessor.count) throw UsageError("it has more sparse values than elements");
    const std::vector<float> places =
        decode({sparse.indices.bufferView, static_cast<std::size_t>(sparse.indices.byteOffset),
                sparse.indices.componentType, count, 1, false});
    const std::vector<float> values =
        decode({sparse.values.bufferView, static_cast<std::size_t>(sparse.values.byteOffset), accessor.componentType,
                count, width, accessor.normalized});
    for (std::size_t each = 0; each < count; ++each) {
      if (places[each] < 0 || static_cast<double>(places[each]) >= static_cast<double>(accessor.count))
        throw UsageError("a sparse index is out of range");
      std::ranges::copy(std::span(&values[each * width], width),
                        &numbers[static_cast<std::size_t>(places[each]) * width]);
    }
    return numbers;
  } catch (const UsageError& fault) {
    throw UsageError(fmt::format("accessor {}: {}", index, fault.what()));
  }
}

}  // namespace riposte::compiler
