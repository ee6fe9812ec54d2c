#include "description/ShaderCode.h"

#include <MaterialGen/LitShaders.h>
#include <Vitrine/Files.h>

#include <QFileInfo>
#include <QScopeGuard>

namespace Vitrine {
namespace {

constexpr qsizetype maxCodeSize = qsizetype(4) << 20;
constexpr int maxIncludes = 1000;

QByteArrayList splitLines(QByteArray text) {
    if (text.startsWith("\xEF\xBB\xBF"))
        text.remove(0, 3);
    text.replace("\r\n", "\n").replace('\r', '\n');
    if (text.endsWith('\n'))
        text.chop(1);
    return text.split('\n');
}

/// The column at which each line of a JSON string's text starts. `literal` includes the quotes.
std::vector<int> columnsOfLines(const QString &literal, int firstColumn) {
    std::vector<int> columns{firstColumn + 1};
    for (qsizetype at = literal.indexOf('\\'); at >= 0; at = literal.indexOf('\\', at + 2)) {
        if (literal[at + 1] == 'n')
            columns.push_back(firstColumn + int(at) + 2);
    }
    return columns;
}

[[noreturn]] void refuseSize(const Place &place) {
    throw InputError{place, QString("the shaders are larger than the limit of %1 MiB in all").arg(maxCodeSize >> 20)};
}

} // namespace

void ShaderCodeReader::readInline(const JsonValue &code, MaterialShader &shader) {
    const Place start = m_document.placeOf(code);
    const TextRange range = m_document.rangeOf(code);
    const std::vector<int> columns = columnsOfLines(
        QString::fromUtf8(m_document.text().slice(range.begin, range.end - range.begin).rawArray()), start.column);
    const QByteArrayList lines = splitLines(QByteArray(code.GetString(), code.GetStringLength()));
    for (qsizetype index = 0; index < lines.size(); ++index)
        appendLine(lines[index], {start.file, start.line, columns[std::min(size_t(index), columns.size() - 1)]},
                   shader);
}

void ShaderCodeReader::readFromFile(const JsonValue &path, MaterialShader &shader) {
    appendFile(toQString(path), m_document.placeOf(path), shader);
}

void ShaderCodeReader::appendLine(const QByteArray &line, const Place &place, MaterialShader &shader) {
    if (m_size += line.size() + 1; m_size > maxCodeSize)
        refuseSize(place);
    if (line.contains('\0'))
        throw InputError{place, "a shader cannot hold a zero byte; save it as UTF-8"};
    const QByteArray directive = "#pragma include ";
    if (line.contains("include") && line.simplified().startsWith(directive)) {
        QByteArray reference = line.simplified().sliced(directive.size());
        if (reference.size() > 2 && reference.startsWith('"') && reference.endsWith('"'))
            reference = reference.sliced(1).chopped(1);
        if (!reference.startsWith('<'))
            return appendFile(QString::fromUtf8(reference), place, shader);
        if (!reference.startsWith(lightingInclude))
            throw InputError{place,
                             QString("there is no %1; Vitrine's own include is %2").arg(reference, lightingInclude)};
    }
    shader.code += line + '\n';
    shader.linePlaces.push_back(place);
}

void ShaderCodeReader::appendFile(const QString &reference, const Place &referrer, MaterialShader &shader) {
    const QString path = findFile(QFileInfo(referrer.file).path(), reference);
    if (path.isEmpty())
        throw InputError{referrer, QString("cannot find the shader file \"%1\"").arg(reference)};
    const QFileInfo info(path);
    if (m_openFiles.contains(info.canonicalFilePath()))
        throw InputError{referrer, QString("\"%1\" includes itself").arg(reference)};
    if (++m_includes > maxIncludes)
        throw InputError{referrer, QString("files are included more than the limit of %1 times").arg(maxIncludes)};
    if (!m_files.contains(path))
        m_files << path;
    if (info.size() > maxCodeSize)
        refuseSize(referrer);

    m_openFiles << info.canonicalFilePath();
    const auto close = qScopeGuard([this] { m_openFiles.removeLast(); });
    const Bytes text = toUtf8(readFile(path));
    int number = 0;
    for (const QByteArray &line : splitLines(QByteArray(text.data(), qsizetype(text.size()))))
        appendLine(line, {path, ++number}, shader);
}

} // namespace Vitrine
