#include "Truncation.h"

#include <Vitrine/Files.h>

#include <QRegularExpression>
#include <QXmlStreamReader>
#include <QtEndian>

namespace Vitrine {
namespace {

bool isXmlCut(const QByteArray &text) {
    QXmlStreamReader reader(text);
    if (reader.readNextStartElement() && text.right(4096).contains("</" + reader.qualifiedName().toUtf8()))
        return false;
    while (!reader.atEnd())
        reader.readNext();
    return reader.error() == QXmlStreamReader::PrematureEndOfDocumentError;
}

/// Each record at the top starts with the offset of its end, and zeros end the list.
bool isBinaryFbxCut(const QByteArray &data) {
    constexpr quint64 versionAt = 23;
    constexpr quint32 firstWideVersion = 7500;
    const auto size = quint64(data.size());
    for (quint64 at = versionAt + 4; at < size && size - at >= 8;) {
        const bool wide = qFromLittleEndian<quint32>(data.data() + versionAt) >= firstWideVersion;
        const quint64 end =
            wide ? qFromLittleEndian<quint64>(data.data() + at) : qFromLittleEndian<quint32>(data.data() + at);
        if (end <= at)
            return false;
        at = end;
    }
    return true;
}

/// After its keyword it counts its vertices and faces, which have a line each.
bool isOffCut(const QByteArray &text) {
    static const QRegularExpression header(R"(^(?:\s|#.*)*[A-Z]*OFF(?:\s|#.*)*(\d+)\s+(\d+).*)");
    const QRegularExpressionMatch match = header.match(QString::fromLatin1(text.left(4096)));
    qint64 lines = 0;
    bool lineHasNumber = false;
    for (const char byte : QByteArrayView(text).sliced(std::max<qsizetype>(match.capturedEnd(), 0))) {
        lines += uchar(byte) > ' ' && !std::exchange(lineHasNumber, true);
        lineHasNumber &= byte != '\n' && byte != '\r';
    }
    return lines < qint64(match.captured(1).toUInt()) + match.captured(2).toUInt();
}

bool statesLargerSize(const QString &suffix, const QByteArray &data) {
    struct SizeField {
        const char *suffix;
        qsizetype offset;
        qint64 uncounted = 0;
        bool bigEndian = false;
    };
    constexpr std::array<SizeField, 7> fields{
        {{"3ds", 2}, {"b3d", 4, 8}, {"iqm", 20}, {"md2", 64}, {"md3", 104}, {"lwo", 4, 8, true}, {"lxo", 4, 8, true}}};
    const auto *const field = std::ranges::find_if(fields, [&](const SizeField &one) { return suffix == one.suffix; });
    if (field == fields.end())
        return false;
    if (data.size() < field->offset + 4)
        return true;
    const char *at = data.data() + field->offset;
    return data.size() <
           field->uncounted + (field->bigEndian ? qFromBigEndian<quint32>(at) : qFromLittleEndian<quint32>(at));
}

Truncation truncationOfText(const QString &suffix, const QByteArray &text) {
    static const QStringList withBraces{"fbx", "x", "ase", "ask", "ogex", "md5mesh", "md5anim", "md5camera"};
    static const std::map<QString, QByteArray> lastWords{{"dxf", "EOF"}, {"smd", "end"}, {"ifc", "END-ISO-10303-21"}};
    const QByteArray end = text.right(1024).trimmed();
    if ((text.left(256).trimmed().startsWith('<') && isXmlCut(text)) || (suffix == "off" && isOffCut(text)) ||
        (suffix == "ifc" && text.contains("DATA;") && !end.contains("ENDSEC")))
        return Truncation::Certain;
    const auto lastWord = lastWords.find(suffix);
    const bool isOpen = (withBraces.contains(suffix) && text.count('{') > text.count('}')) ||
                        (lastWord != lastWords.end() && !end.right(32).contains(lastWord->second));
    return isOpen ? Truncation::Likely : Truncation::NotSeen;
}

} // namespace

Truncation truncationOf(const QString &suffix, const Bytes &content) {
    const QByteArray data = content.rawArray();
    if (data.startsWith("PK\3\4"))
        return data.right(1 << 17).contains("PK\5\6") ? Truncation::NotSeen : Truncation::Certain;
    if (data.startsWith("Kaydara FBX Binary"))
        return isBinaryFbxCut(data) ? Truncation::Likely : Truncation::NotSeen;
    if (statesLargerSize(suffix, data) || (data.startsWith("BLENDER") && !data.right(64).contains("ENDB")))
        return Truncation::Likely;
    const Bytes text = toUtf8(content);
    return text.slice(0, 1024).rawArray().contains('\0') ? Truncation::NotSeen
                                                         : truncationOfText(suffix, text.rawArray());
}

bool tellsOfEarlyEnd(const QString &message) {
    static const QRegularExpression words(R"(unexpected (end|eof)|end of file or)",
                                          QRegularExpression::CaseInsensitiveOption);
    return message.contains(words);
}

} // namespace Vitrine
