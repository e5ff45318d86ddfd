// The files in which Unreal keeps gameplay tags: DefaultGameplayTags.ini, Config/Tags/*.ini and a tag table's CSV.
#pragma once

#include "source/project_files.hpp"

namespace riposte::compiler {

struct TagFile {
  struct Redirect {
    std::string from;
    std::string to;
    std::string place;  // "FILE: line 3"
  };

  std::vector<std::string> tags;
  std::vector<Redirect> redirects;
  std::string why_empty;  // where it has neither
};

// Why Unreal, with its default settings, would refuse or alter a tag.
std::optional<std::string> unreal_tag_fault(std::string_view tag);

// Throws ImportFault.
TagFile read_tag_file(const SourceFile& file);

}  // namespace riposte::compiler
