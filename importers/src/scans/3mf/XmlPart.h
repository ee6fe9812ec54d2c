#pragma once

#include "archive/ZipFile.h"

namespace Vitrine::Scans {

/// An opening tag. Names are without their prefixes. All of it throws InputError, at the tag's line.
class XmlTag {
public:
    XmlTag(const char *name, const char **attributes, const std::function<Place()> &place)
        : m_name(name), m_attributes(attributes), m_place(place) {}

    [[nodiscard]] std::string_view name() const { return localName(m_name); }
    /// Empty if it has no such attribute.
    [[nodiscard]] std::string_view text(std::string_view attribute) const;
    [[nodiscard]] QString string(std::string_view attribute) const;
    [[nodiscard]] double number(std::string_view attribute) const;
    /// With no `fallback`, the attribute is required.
    [[nodiscard]] uint32_t index(std::string_view attribute, std::optional<uint32_t> fallback = {}) const;

    [[nodiscard]] Place place() const { return m_place(); }
    [[noreturn]] void fail(const QString &cause) const { throw InputError{place(), cause}; }

private:
    [[nodiscard]] static std::string_view localName(std::string_view name) { return name.substr(name.find(':') + 1); }
    [[noreturn]] void failAsNot(std::string_view attribute, const char *expected) const;

    const char *m_name;
    const char **m_attributes;
    const std::function<Place()> &m_place;
};

/// Calls `visit` for each opening tag, while the file is unpacked. Throws InputError.
void readXmlPart(const ZipFile &zip, const ZipFile::Entry &entry, const std::function<void(const XmlTag &)> &visit);

} // namespace Vitrine::Scans
