#include "XmlPart.h"

#include "scans/TextReader.h"

#include <expat.h>

#include <charconv>

namespace Vitrine::Scans {

std::string_view XmlTag::text(std::string_view attribute) const {
    for (const char **pair = m_attributes; *pair; pair += 2) {
        if (localName(pair[0]) != attribute)
            continue;
        const std::string_view value = pair[1];
        const size_t start = value.find_first_not_of(' ');
        return start == value.npos ? std::string_view() : value.substr(start, value.find_last_not_of(' ') + 1 - start);
    }
    return {};
}

QString XmlTag::string(std::string_view attribute) const {
    return toText(text(attribute));
}

void XmlTag::failAsNot(std::string_view attribute, const char *expected) const {
    fail(QString("\"%1\" of <%2> should be %3").arg(toText(attribute), toText(name()), expected));
}

double XmlTag::number(std::string_view attribute) const {
    const std::optional<double> value = toNumber(text(attribute));
    if (!value)
        failAsNot(attribute, "a number");
    return *value;
}

uint32_t XmlTag::index(std::string_view attribute, std::optional<uint32_t> fallback) const {
    const std::string_view digits = text(attribute);
    if (digits.empty() && fallback)
        return *fallback;
    uint32_t value = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
    if (error != std::errc() || end != digits.data() + digits.size())
        failAsNot(attribute, "a whole number");
    return value;
}

void readXmlPart(const ZipFile &zip, const ZipFile::Entry &entry, const std::function<void(const XmlTag &)> &visit) {
    const std::unique_ptr<XML_ParserStruct, void (*)(XML_Parser)> parser(XML_ParserCreate(nullptr), XML_ParserFree);
    if (!parser)
        throw std::bad_alloc();
    const std::function<Place()> place = [&] {
        return Place{zip.pathOf(entry), int(XML_GetCurrentLineNumber(parser.get())),
                     int(XML_GetCurrentColumnNumber(parser.get())) + 1};
    };
    // Nothing may be thrown through expat, which is C.
    std::exception_ptr failure;
    auto open = [&](const char *name, const char **attributes) {
        try {
            visit({name, attributes, place});
        } catch (...) {
            failure = std::current_exception();
            XML_StopParser(parser.get(), XML_FALSE);
        }
    };
    XML_SetUserData(parser.get(), &open);
    XML_SetStartElementHandler(parser.get(), [](void *user, const char *name, const char **attributes) {
        (*static_cast<decltype(open) *>(user))(name, attributes);
    });
    const auto parse = [&](std::string_view piece) {
        if (XML_Parse(parser.get(), piece.data(), int(piece.size()), int(piece.empty())) == XML_STATUS_OK)
            return;
        if (failure)
            std::rethrow_exception(failure);
        throw InputError{
            place(), piece.empty() ? QString("the file is cut short")
                                   : QString("invalid XML: %1").arg(XML_ErrorString(XML_GetErrorCode(parser.get())))};
    };
    zip.unpack(entry, parse);
    parse({});
}

} // namespace Vitrine::Scans
