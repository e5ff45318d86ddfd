#include "bake/table_writer.hpp"

#include <cstring>
#include <utility>

#include "io/files.hpp"
#include "tables/checksum.hpp"

namespace riposte::compiler {

template <typename IsSame>
TableWriter::SharedRuns::Place& TableWriter::SharedRuns::find(uint32_t hash, const IsSame& is_same) {
  const auto seek = [this](uint32_t start, const auto& stops_at) -> Place& {
    for (std::size_t index = start;; ++index) {
      Place& place = places_[index & (places_.size() - 1)];
      if (place.is_free() || stops_at(place)) return place;
    }
  };
  if (2 * used_ > places_.size()) {
    for (const Place& old : std::exchange(places_, std::vector<Place>(4 * places_.size()))) {
      if (!old.is_free()) seek(old.hash, [](const Place& /*taken*/) { return false; }) = old;
    }
  }
  Place& found = seek(hash, [&](const Place& each) { return each.hash == hash && is_same(each.first); });
  if (found.is_free()) ++used_;
  return found;
}

TableWriter::TableWriter() { text(""); }

format::Text TableWriter::text(std::string_view value) {
  return share_bytes(format::Section::strings, 1, std::string(value) + '\0');
}

uint32_t TableWriter::append_bytes(format::Section section, uint32_t stride, std::string_view bytes) {
  Section& into = sections_.at(static_cast<std::size_t>(section));
  const auto first = static_cast<uint32_t>(into.bytes.size() / stride);
  into.stride = stride;
  into.bytes += bytes;
  return first;
}

uint32_t TableWriter::share_bytes(format::Section section, uint32_t stride, std::string_view bytes) {
  Section& into = sections_.at(static_cast<std::size_t>(section));
  const auto hash = static_cast<uint32_t>(std::hash<std::string_view>()(bytes));
  SharedRuns::Place& place = into.shared.find(hash, [&](uint32_t first) {
    return std::string_view(into.bytes).substr(std::size_t{first} * stride).starts_with(bytes);
  });
  if (place.is_free()) place = {.hash = hash, .first = append_bytes(section, stride, bytes)};
  return place.first;
}

std::string TableWriter::finish() const {
  std::array<format::SectionEntry, format::known_sections> directory{};
  std::string file(sizeof(format::Header) + sizeof(directory), '\0');
  std::size_t room = file.size();
  for (const Section& section : sections_) room += section.bytes.size() + 8;
  file.reserve(room);
  for (std::size_t index = 0; index < sections_.size(); ++index) {
    const Section& section = sections_.at(index);
    // The loader needs no alignment, but aligned records cross fewer cache lines.
    file.resize((file.size() + 7) / 8 * 8);
    directory.at(index) = {
        .offset = static_cast<uint32_t>(file.size()),
        .count = section.stride == 0 ? 0 : static_cast<uint32_t>(section.bytes.size() / section.stride),
        .stride = section.stride};
    file += section.bytes;
  }
  if (file.size() > UINT32_MAX) throw UsageError("the tables would be larger than 4 GiB; split the project");

  format::Header header{.magic = format::file_magic,
                        .version = format::file_version,
                        .min_runtime = format::min_runtime,
                        .size = static_cast<uint32_t>(file.size()),
                        .checksum = 0,
                        .section_count = format::known_sections};
  std::memcpy(file.data(), &header, sizeof(header));
  std::memcpy(file.data() + sizeof(header), directory.data(), sizeof(directory));
  header.checksum = format::file_checksum(std::as_bytes(std::span(file)));
  std::memcpy(file.data(), &header, sizeof(header));
  return file;
}

}  // namespace riposte::compiler
