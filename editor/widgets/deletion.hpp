// Deleting and renaming things that others refer to.
#pragma once

#include <QWidget>

#include "document/project_document.hpp"

namespace riposte::editor {

using Deletion = std::function<void(Draft&, const Compiled&)>;

// Tries it on a copy in the background, and asks where the copy has new errors. `what` follows "Delete".
void delete_with_warning(QWidget* parent, ProjectDocument& document, const QString& what, bool always_asks,
                         const Deletion& deletion);

void ask_to_rename(QWidget* parent, ProjectDocument& document, const Address& declaration);

}  // namespace riposte::editor
