#include "bake/table_writer.hpp"

#include <cstring>

#include "io/files.hpp"
#include "tables/checksum.hpp"

namespace riposte::compiler {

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
  const std::size_t hash = std::hash<std::string_view>()(bytes);
  for (auto [known, end] = into.shared.equal_range(hash); known != end; ++known) {
    if (std::string_view(into.bytes).substr(std::size_t{known->second} * stride).starts_with(bytes))
      return known->second;
  }
  return into.shared.emplace(hash, append_bytes(section, stride, bytes))->second;
}

std::string TableWriter::finish() const {
  std::array<format::SectionEntry, format::known_sections> directory{};
  std::string file(sizeof(format::Header) + sizeof(directory), '\0');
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
