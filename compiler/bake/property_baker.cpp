#include "bake/property_baker.hpp"

#include <bit>

namespace riposte::compiler {
namespace {

std::vector<format::PropertyValue> values_of(const Property& property, TableWriter& writer) {
  return converted(property.values, [&](const auto& value) {
    if (const auto* text = std::get_if<std::string_view>(&value))
      return format::PropertyValue{.bits = writer.text(*text)};
    if (const auto* number = std::get_if<double>(&value))
      return format::PropertyValue{.bits = std::bit_cast<uint64_t>(*number)};
    return format::PropertyValue{.bits = std::bit_cast<uint64_t>(std::get<int64_t>(value))};
  });
}

}  // namespace

uint32_t PropertyBaker::bake(Properties properties) {
  std::vector<uint64_t> key;
  for (const Property& property : properties) {
    key.insert(key.end(), {writer_.text(property.name), static_cast<uint64_t>(property.type), property.values.size()});
    for (const format::PropertyValue value : values_of(property, writer_)) key.push_back(value.bits);
  }
  const auto [known, is_new] = sets_.try_emplace(std::move(key));
  if (is_new) {
    known->second = writer_.append(format::PropertySet{
        writer_.append_run(converted(properties, [&](const Property& each) { return bake_property(each); }))});
  }
  return known->second;
}

format::Property PropertyBaker::bake_property(const Property& property) {
  return {.name = writer_.text(property.name),
          .values = writer_.append_run(values_of(property, writer_)),
          .type = property.type,
          .reserved = {}};
}

}  // namespace riposte::compiler
