// What refers to a declaration, from the compiler's own index; and renaming it.
#pragma once

#include "document/declarations.hpp"
#include "document/project_document.hpp"

namespace riposte::editor {

struct Use {
  Address address;  // with no keys for a file's own name
  bool is_key;
  bool is_shared;  // it names something else too, as an animation may for two movesets
};

// The declarations themselves are among them.
std::vector<Use> uses_of(const Compiled& compiled, const std::vector<Address>& declarations);

// "moves › slash › branches › 2", with items counted from 1.
QString place_text(const Files& files, const Address& address);

// Renames what is declared there, with every reference, as one undo step. It works in the background.
void rename_declaration(ProjectDocument& document, const Address& declaration, const std::string& new_name);

}  // namespace riposte::editor
