#include "PlyFile.h"

#include <QtEndian>

namespace Vitrine::Scans {
namespace {

size_t bytesOf(PlyType type) {
    constexpr std::array<uint8_t, 10> sizes{1, 1, 2, 2, 4, 4, 8, 8, 4, 8};
    return sizes[size_t(type)];
}

PlyType plyTypeOf(TextReader &text, std::string_view word) {
    constexpr std::array<std::array<const char *, 2>, 10> names{{{"char", "int8"},
                                                                 {"uchar", "uint8"},
                                                                 {"short", "int16"},
                                                                 {"ushort", "uint16"},
                                                                 {"int", "int32"},
                                                                 {"uint", "uint32"},
                                                                 {"long", "int64"},
                                                                 {"ulong", "uint64"},
                                                                 {"float", "float32"},
                                                                 {"double", "float64"}}};
    for (size_t type = 0; type < names.size(); ++type) {
        if (equalsIgnoringCase(word, names[type][0]) || equalsIgnoringCase(word, names[type][1]))
            return PlyType(type);
    }
    text.failAsNot("a type of PLY", word);
}

template <typename T>
void convertNumbers(const char *data, bool bigEndian, std::span<double> numbers) {
    for (double &number : numbers) {
        number = double(bigEndian ? qFromBigEndian<T>(data) : qFromLittleEndian<T>(data));
        data += sizeof(T);
    }
}

bool isCount(double number) {
    return number >= 0 && number <= std::numeric_limits<uint32_t>::max() - 1 && number == std::floor(number);
}

} // namespace

int PlyElement::find(std::initializer_list<const char *> names, bool list) const {
    for (const char *wanted : names) {
        for (size_t index = 0; index < properties.size(); ++index) {
            if (properties[index].name == QLatin1String(wanted) && properties[index].countType.has_value() == list)
                return int(index);
        }
    }
    return -1;
}

PlyFile::PlyFile(ImportContext &context, const Bytes &content)
    : m_context(context), m_text(context, context.path(), toUtf8(content)) {
    if (!m_text.nextLine() || !equalsIgnoringCase(m_text.word(), "ply"))
        throw InputError{{context.path()}, R"(this is not a PLY file: it does not start with "ply")"};
    do {
        if (!m_text.nextLine())
            m_text.failAsCutShort("its header has no end_header line");
    } while (readHeaderLine());
    if (!m_encoding)
        m_text.fail("the header has no format line");
    m_text.rest();
    m_binary = std::string_view(m_text.text().data(), m_text.text().size()).substr(m_text.offset());
    m_binary.remove_prefix(std::min<size_t>(m_binary.size(), m_binary.starts_with("\r\n") ? 2 : 1));
    // With no properties, any number of records takes no room.
    std::erase_if(m_elements, [](const PlyElement &one) { return one.properties.empty(); });
    checkSize();
}

bool PlyFile::readHeaderLine() {
    const std::string_view keyword = m_text.word();
    // Lines with unknown keywords are skipped, and such a one would pass for them.
    if (keyword.find("\xC2\xA0") != std::string_view::npos && !keyword.starts_with("comment"))
        m_text.fail("the line has no-break spaces, as text from a web page does; replace them with plain ones");
    if (equalsIgnoringCase(keyword, "format")) {
        constexpr std::array names{"ascii", "binary_little_endian", "binary_big_endian"};
        const std::string_view word = m_text.word();
        const auto *const found =
            std::ranges::find_if(names, [&](const char *name) { return equalsIgnoringCase(word, name); });
        if (found == names.end())
            m_text.failAsNot("a format of PLY", word);
        m_encoding = Encoding(found - names.begin());
    } else if (equalsIgnoringCase(keyword, "element")) {
        const QString name = toText(m_text.word()).trimmed().toLower();
        const double count = m_text.number();
        if (!isCount(count))
            m_text.fail(QString("%1 is not a count that is read").arg(count));
        if (element(qUtf8Printable(name)))
            m_text.fail(QString("the element \"%1\" comes twice").arg(name));
        m_elements.push_back({name, size_t(count)});
    } else if (equalsIgnoringCase(keyword, "property")) {
        readProperty();
    } else if (equalsIgnoringCase(keyword, "comment") && equalsIgnoringCase(m_text.word(), "texturefile")) {
        m_textureFiles << m_text.name(m_text.rest());
    }
    return !equalsIgnoringCase(keyword, "end_header");
}

void PlyFile::readProperty() {
    if (m_elements.empty())
        m_text.fail("a property comes before any element");
    PlyProperty property;
    std::string_view type = m_text.word();
    if (equalsIgnoringCase(type, "list")) {
        property.countType = plyTypeOf(m_text, m_text.word());
        type = m_text.word();
    }
    property.type = plyTypeOf(m_text, type);
    property.name = toText(m_text.word()).trimmed().toLower();
    m_elements.back().properties.push_back(std::move(property));
}

/// From here on, a count is small enough to allocate for.
void PlyFile::checkSize() const {
    size_t records = 0;
    for (const PlyElement &one : m_elements)
        records += one.count;
    if (records > m_binary.size())
        throw InputError{
            {m_context.path()},
            QString("the file is cut short: %1 bytes cannot hold its %2 records").arg(m_binary.size()).arg(records)};
}

const PlyElement *PlyFile::element(const char *name) const {
    const auto found = std::ranges::find(m_elements, QString(name), &PlyElement::name);
    return found == m_elements.end() ? nullptr : &*found;
}

void PlyFile::fail(const QString &cause) const {
    throw InputError{m_encoding == Encoding::Text ? m_text.place() : Place{m_context.path()}, cause};
}

const PlyRecord &PlyFile::read(const PlyElement &element, size_t index) {
    if (index % 65536 == 0) {
        m_context.checkpoint(0.3);
        m_record.numbers.resize(element.properties.size());
        m_record.lists.resize(element.properties.size());
    }
    if (m_encoding == Encoding::Text ? !m_text.nextLine() : !readBinary(element))
        fail(QString("the file is cut short: it has %1 of its %2 \"%3\" records")
                 .arg(index)
                 .arg(element.count)
                 .arg(element.name));
    if (m_encoding == Encoding::Text)
        readText(element);
    return m_record;
}

void PlyFile::readText(const PlyElement &element) {
    for (size_t i = 0; i < element.properties.size(); ++i) {
        if (!element.properties[i].countType) {
            m_record.numbers[i] = m_text.number();
            continue;
        }
        // Some writers leave out an empty list at the end of a line.
        const std::string_view word = m_text.word();
        const double count = word.empty() && !m_text.isInBrokenLine() ? 0 : m_text.numberIn(word);
        if (!isCount(count))
            m_text.failAsNot("the length of a list", word);
        m_record.lists[i].clear();
        while (m_record.lists[i].size() < size_t(count))
            m_record.lists[i].push_back(m_text.number());
    }
}

inline bool PlyFile::takeNumbers(PlyType type, std::span<double> numbers) {
    const size_t size = numbers.size() * bytesOf(type);
    if (size > m_binary.size())
        return false;
    static constexpr std::array converters{convertNumbers<qint8>,   convertNumbers<quint8>,  convertNumbers<qint16>,
                                           convertNumbers<quint16>, convertNumbers<qint32>,  convertNumbers<quint32>,
                                           convertNumbers<qint64>,  convertNumbers<quint64>, convertNumbers<float>,
                                           convertNumbers<double>};
    converters[size_t(type)](m_binary.data(), m_encoding == Encoding::BigEndian, numbers);
    m_binary.remove_prefix(size);
    return true;
}

bool PlyFile::readBinary(const PlyElement &element) {
    for (size_t i = 0; i < element.properties.size(); ++i) {
        const PlyProperty &property = element.properties[i];
        double &number = m_record.numbers[i];
        if (!takeNumbers(property.countType.value_or(property.type), {&number, 1}))
            return false;
        if (!property.countType)
            continue;
        if (!(number >= 0))
            fail(QString("a list of \"%1\" has the length %2").arg(property.name).arg(number));
        if (number > double(m_binary.size()))
            return false;
        m_record.lists[i].resize(size_t(number));
        if (!takeNumbers(property.type, m_record.lists[i]))
            return false;
    }
    return true;
}

} // namespace Vitrine::Scans
