#include "Repairs.h"

#include <Vitrine/Files.h>

#include <QFileInfo>
#include <QRegularExpression>

namespace Vitrine {
namespace {

using namespace std::string_view_literals;

constexpr auto blanks = " \t\r\n"sv;

std::string_view viewOf(const Bytes &bytes) {
    return {bytes.data(), bytes.size()};
}

/// Calls `visit` with each line that is not blank, without the blanks at its ends.
template <typename Visit>
void forEachLine(std::string_view text, Visit visit) {
    for (size_t start = text.find_first_not_of(blanks); start != text.npos;) {
        size_t end = start;
        while (end < text.size() && text[end] != '\n' && text[end] != '\r')
            ++end;
        const std::string_view line = text.substr(start, end - start);
        visit(line.substr(0, line.find_last_not_of(blanks) + 1));
        start = text.find_first_not_of(blanks, end);
    }
}

void appendLine(QByteArray &text, std::string_view line) {
    text.append(line.data(), qsizetype(line.size())).append('\n');
}

std::string_view keywordOf(std::string_view line) {
    return line.substr(0, line.find_first_of(blanks));
}

/// assimp skips an indented line, takes a trailing comment for numbers, and drops the points of a named object.
Bytes repairedObj(const Bytes &content) {
    QByteArray text;
    text.reserve(qsizetype(content.size()) + 1);
    bool hasElements = false;
    forEachLine(viewOf(content), [&](std::string_view line) {
        const std::string_view keyword = keywordOf(line);
        const bool isElement = keyword == "f" || keyword == "l" || keyword == "p";
        hasElements |= isElement;
        if (line.front() != '#')
            appendLine(text, isElement || line.front() == 'v' ? line.substr(0, line.find('#')) : line);
    });
    if (hasElements)
        return Bytes(std::move(text));
    QByteArray points = "# A file of one point is too short for assimp.\n";
    forEachLine({text.constData(), size_t(text.size())}, [&](std::string_view line) {
        if (line.front() == 'v')
            appendLine(points, line);
    });
    return Bytes(std::move(points));
}

/// Takes `-o` and `-s` out of a map's line. assimp expects three numbers after each, though one is enough.
void takePlacement(QString &line, const QString &material, MapPlacements &placements) {
    static const QRegularExpression option(R"(\s-([ost])((?:\s+[-+]?[\d.]+(?:[eE][-+]?\d+)?(?=\s)){1,3}))");
    static const QRegularExpression name(R"(^\S+(?:\s+-(?:mm\s+\S+|\w+)\s+\S+)*\s+(.*)$)");
    aiUVTransform transform;
    for (const QRegularExpressionMatch &match : option.globalMatch(line)) {
        const QStringList numbers = match.captured(2).simplified().split(' ');
        if (match.captured(1) == "o")
            transform.mTranslation = {numbers[0].toFloat(), numbers.value(1, "0").toFloat()};
        else if (match.captured(1) == "s")
            transform.mScaling = {numbers[0].toFloat(), numbers.value(1, "1").toFloat()};
    }
    line.remove(option);
    placements[{material, name.match(line).captured(1)}] = transform;
}

Bytes repairedMtl(const Bytes &content, MapPlacements &placements) {
    QByteArray text;
    QString material;
    bool hasDissolve = false;
    forEachLine(viewOf(content), [&](std::string_view view) {
        // Latin-1 leaves the bytes of a name as they are, whatever they encode.
        QString line = QString::fromLatin1(view.data(), qsizetype(view.size()));
        const std::string_view keyword = keywordOf(view);
        const QStringList words = line.section('#', 0, 0).simplified().split(' ');
        if (keyword == "newmtl") {
            material = QString::fromUtf8(line.toLatin1().mid(qsizetype(keyword.size())).trimmed());
            hasDissolve = false;
        } else if ((keyword.starts_with('K') || keyword == "Tf") && words.size() == 2) {
            // One number is a grey; assimp makes it a red.
            line = words.join(' ') + ' ' + words[1] + ' ' + words[1];
        } else if (keyword.starts_with("map_") || keyword == "bump" || keyword == "norm") {
            QString decoded = QString::fromUtf8(line.toLatin1());
            takePlacement(decoded, material, placements);
            line = QString::fromLatin1(decoded.toUtf8());
        }
        // Exporters disagree on which way Tr runs, so d decides where there are both.
        hasDissolve |= keyword == "d";
        if (keyword != "Tr" || !hasDissolve)
            text += line.toLatin1() + '\n';
    });
    return Bytes(std::move(text));
}

Bytes repairedPly(const Bytes &content) {
    const std::string_view text = viewOf(content);
    if (content.slice(0, 3).rawArray().toLower() != "ply")
        return content;
    constexpr auto lastWord = "end_header"sv;
    size_t headerEnd = text.find(lastWord);
    while (headerEnd != text.npos && text[text.find_last_not_of(" \t", headerEnd - 1)] > '\r')
        headerEnd = text.find(lastWord, headerEnd + 1);
    if (headerEnd == text.npos)
        throw ReadingError{"the header has no end_header line"};

    QByteArray file;
    qint64 elements = 0;
    bool ascii = false;
    qsizetype firstElement = -1;
    forEachLine(text.substr(0, headerEnd), [&](std::string_view line) {
        const QByteArrayList words = QByteArray(line.data(), qsizetype(line.size())).simplified().split(' ');
        if (words[0] == "element" && firstElement < 0)
            firstElement = file.size();
        appendLine(file, line);
        ascii |= words[0] == "format" && words.value(1) == "ascii";
        elements += words[0] == "element" ? words.value(2).toUInt() : 0;
    });
    std::string_view data = text.substr(headerEnd + lastWord.size());
    if (ascii) {
        appendLine(file, lastWord);
        qint64 lines = 0;
        forEachLine(data, [&](std::string_view line) {
            appendLine(file, line);
            ++lines;
        });
        if (lines < elements)
            throw ReadingError{QString("the file is cut short: it has %1 of its %2 elements").arg(lines).arg(elements)};
        // assimp loses a last line that ends with the file.
        return Bytes(file + '\n');
    }
    data.remove_prefix(std::min(data.size(), size_t(data.starts_with("\r\n") ? 2 : 1)));
    if (qint64(data.size()) < elements)
        throw ReadingError{
            QString("the file is cut short: %1 bytes cannot hold %2 elements").arg(data.size()).arg(elements)};
    // assimp takes data that starts like a line's end for part of the header, so a byte that it ignores goes first.
    file.insert(firstElement < 0 ? file.size() : firstElement, "element edge 1\nproperty uchar padding\n");
    return Bytes(std::move(file.append("end_header\n0").append(data.data(), qsizetype(data.size()))));
}

/// assimp refuses blanks before the first number of a colour or a float, and takes a missing bind shape for zeros.
Bytes repairedCollada(const Bytes &content) {
    const std::string_view text = viewOf(content);
    QByteArray file;
    size_t copied = 0;
    for (size_t tag = text.find('<'); tag != text.npos; tag = text.find('<', tag + 1)) {
        const std::string_view rest = text.substr(tag);
        const bool lacksBindShape = (rest.starts_with("<skin ") || rest.starts_with("<skin>")) &&
                                    rest.substr(0, rest.find("</skin")).find("<bind_shape_matrix") == rest.npos;
        if (tag < copied || !(lacksBindShape || rest.starts_with("<color") || rest.starts_with("<float")))
            continue;
        const size_t close = text.find('>', tag);
        if (close == text.npos)
            break;
        file.append(text.data() + copied, qsizetype(close + 1 - copied));
        if (lacksBindShape)
            file.append("<bind_shape_matrix>1 0 0 0 0 1 0 0 0 0 1 0 0 0 0 1</bind_shape_matrix>");
        copied = std::min(text.find_first_not_of(blanks, close + 1), text.size());
    }
    return Bytes(std::move(file.append(text.data() + copied, qsizetype(text.size() - copied))));
}

} // namespace

bool isMaterialLibrary(const QString &path) {
    return path.endsWith(".mtl", Qt::CaseInsensitive) || path.endsWith(".mtl\"", Qt::CaseInsensitive);
}

Bytes repaired(const QString &path, const Bytes &content, MapPlacements &placements) {
    static const QStringList plainText{"ac",  "ac3d", "acc", "amf",  "ase", "bvh",     "csm",     "dxf", "ifc",
                                       "lws", "nff",  "off", "ogex", "smd", "md5mesh", "md5anim", "x3d"};
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (isMaterialLibrary(path))
        return repairedMtl(toUtf8(content), placements);
    if (suffix == "obj")
        return repairedObj(toUtf8(content));
    if (suffix == "dae")
        return repairedCollada(toUtf8(content));
    if (suffix == "ply")
        return repairedPly(toUtf8(content));
    // The header of a binary STL may start with anything.
    const bool isText = suffix == "stl" ? toUtf8(content.slice(0, 64)).rawArray().trimmed().startsWith("solid")
                                        : plainText.contains(suffix);
    return isText ? toUtf8(content) : content;
}

} // namespace Vitrine
