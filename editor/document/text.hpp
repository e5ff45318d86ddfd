// Content is UTF-8, and Qt's text is not.
#pragma once

#include <QString>
#include <filesystem>
#include <string>
#include <string_view>

namespace riposte::editor {

inline QString qt(std::string_view text) { return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size())); }
inline QString path_text(const std::filesystem::path& path) { return QString::fromStdU16String(path.u16string()); }
inline std::filesystem::path path_from(const QString& text) { return text.toStdU16String(); }

}  // namespace riposte::editor
