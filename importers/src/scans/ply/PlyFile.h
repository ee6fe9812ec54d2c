#pragma once

#include "scans/TextReader.h"

namespace Vitrine::Scans {

enum class PlyType { Int8, UInt8, Int16, UInt16, Int32, UInt32, Int64, UInt64, Float, Double };

struct PlyProperty {
    QString name; ///< In lower case.
    PlyType type = PlyType::Float;
    std::optional<PlyType> countType; ///< Of a list.
};

struct PlyElement {
    QString name; ///< In lower case.
    size_t count = 0;
    std::vector<PlyProperty> properties;

    /// The index of the first of these that it has, or -1.
    [[nodiscard]] int find(std::initializer_list<const char *> names, bool list = false) const;
};

/// One item of an element. Both have a place for each property.
struct PlyRecord {
    std::vector<double> numbers;
    std::vector<std::vector<double>> lists;
};

/// The header of a PLY file, and its records as numbers. All of it throws InputError.
class PlyFile {
public:
    PlyFile(ImportContext &context, const Bytes &content);

    [[nodiscard]] const std::vector<PlyElement> &elements() const { return m_elements; }
    [[nodiscard]] const PlyElement *element(const char *name) const;
    /// Those that the comments name as `TextureFile`.
    [[nodiscard]] const QStringList &textureFiles() const { return m_textureFiles; }

    /// Reads the next record, which is number `index` of that element. The elements come in their order.
    const PlyRecord &read(const PlyElement &element, size_t index);
    /// At the last record.
    [[noreturn]] void fail(const QString &cause) const;

private:
    enum class Encoding { Text, LittleEndian, BigEndian };

    bool readHeaderLine();
    void readProperty();
    void checkSize() const;
    void readText(const PlyElement &element);
    bool readBinary(const PlyElement &element);
    bool takeNumbers(PlyType type, std::span<double> numbers);

    ImportContext &m_context;
    TextReader m_text;
    std::optional<Encoding> m_encoding;
    std::vector<PlyElement> m_elements;
    QStringList m_textureFiles;
    std::string_view m_binary; ///< What is left to read.
    PlyRecord m_record;
};

} // namespace Vitrine::Scans
