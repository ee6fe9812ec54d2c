#pragma once

#include <Vitrine/Json.h>
#include <Vitrine/MaterialDescription.h>

namespace Vitrine {

/// Fills in the code of a description's shaders and the place of each line, and expands `#pragma include`.
/// Throws InputError.
class ShaderCodeReader {
public:
    /// Every file that is read is added to `files`.
    ShaderCodeReader(const JsonDocument &document, QStringList &files) : m_document(document), m_files(files) {}

    /// Both take a string of the document.
    void readInline(const JsonValue &code, MaterialShader &shader);
    void readFromFile(const JsonValue &path, MaterialShader &shader);

private:
    void appendLine(const QByteArray &line, const Place &place, MaterialShader &shader);
    void appendFile(const QString &reference, const Place &referrer, MaterialShader &shader);

    const JsonDocument &m_document;
    QStringList &m_files;
    qsizetype m_size = 0;
    int m_includes = 0;
    QStringList m_openFiles;
};

} // namespace Vitrine
