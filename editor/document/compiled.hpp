// What the compiler made of one snapshot of the files. It never changes, so threads may share it.
#pragma once

#include "document/files.hpp"
#include "driver/compile.hpp"

namespace riposte::editor {

using compiler::Diagnostic;
using compiler::Severity;

class Compiled {
 public:
  // A file that `earlier` had with the same tree is not parsed again, nor searched where the edit cannot matter.
  Compiled(Files its_files, const Compiled* earlier);
  Compiled(const Compiled&) = delete;
  Compiled& operator=(const Compiled&) = delete;
  ~Compiled() = default;

  [[nodiscard]] const compiler::Project& project() const { return compilation.project; }
  // Null where the file is no moveset of the project.
  [[nodiscard]] const compiler::Moveset* moveset(const std::string& path) const;
  // That an address lies in, or null.
  [[nodiscard]] const compiler::Move* move(const Address& address) const;
  // The first attack that a moveset's entry leads to, or null.
  [[nodiscard]] const compiler::Move* opening_attack(const std::string& path) const;
  // False where an error stops a bake. One in a test does not.
  [[nodiscard]] bool can_bake() const;

  [[nodiscard]] Address address_of(const Diagnostic& diagnostic) const;
  // At or below an address. But for a whole file, those in what it inherits there count too.
  [[nodiscard]] std::vector<const Diagnostic*> problems_in(const Address& address) const;
  [[nodiscard]] Severity worst_in(const Address& address) const;

  Files files;
  compiler::Compilation compilation;

 private:
  std::map<std::string, std::shared_ptr<const compiler::Document>> documents_;
  std::multimap<std::string, const Diagnostic*> problems_;  // by the identity of their places as written
};

// Throws UsageError where the folder is no project.
std::shared_ptr<const Compiled> read_and_compile(const std::filesystem::path& folder);

}  // namespace riposte::editor
