#include "glsl/SyntaxTreeDump.h"

#include <QRegularExpression>

namespace Vitrine {
namespace {

/// Keeps an array of a million structs from being listed member by member.
constexpr size_t maxVariables = 16384;

/// Splits at the commas that stand outside braces and parentheses.
QStringList splitMembers(const QString &members) {
    QStringList parts(1);
    int depth = 0;
    for (const QChar letter : members) {
        depth += int(letter == '{' || letter == '(') - int(letter == '}' || letter == ')');
        if (letter == ',' && depth == 0)
            parts.emplace_back();
        else
            parts.back() += letter;
    }
    return parts;
}

/// From "3-component vector of int" to "ivec3".
QString glslName(const QString &spelledOut) {
    static const QRegularExpression composite(R"((?:(\d)-component vector|(\d)X(\d) matrix) of (\w+)$)");
    const auto match = composite.match(spelledOut);
    if (!match.hasMatch())
        return spelledOut.section(' ', -1);
    const QString prefix = match.captured(4) == "float" ? QString() : match.captured(4).first(1);
    if (!match.captured(1).isEmpty())
        return prefix + "vec" + match.captured(1);
    return prefix + "mat" + match.captured(2) +
           (match.captured(2) == match.captured(3) ? QString() : 'x' + match.captured(3));
}

void flatten(GlslVariable variable, const QString &type, std::vector<GlslVariable> &out) {
    static const QRegularExpression array(R"(^[^{]*?(\d+)-element array of (.*)$)");
    if (const auto match = array.match(type); match.hasMatch()) {
        const int size = match.captured(1).toInt();
        const QString element = match.captured(2);
        if (!element.contains('{') && !array.match(element).hasMatch()) {
            variable.arraySize = size;
            return flatten(variable, element, out);
        }
        const QString name = variable.name;
        for (int index = 0; index < size && out.size() < maxVariables; ++index) {
            variable.name = name + '[' + QString::number(index) + ']';
            flatten(variable, element, out);
        }
    } else if (const qsizetype brace = type.indexOf('{'); brace >= 0) {
        const QString name = variable.name;
        for (const QString &member : splitMembers(type.sliced(brace + 1).chopped(1))) {
            variable.name = name + '.' + member.section(' ', -1);
            flatten(variable, member.section(' ', 0, -2), out);
        }
    } else {
        variable.type = glslName(type);
        out.push_back(variable);
    }
}

} // namespace

StageInterface readStageInterface(std::string_view dump) {
    static const QRegularExpression object(R"(^0:\? +'(\w+)' \(([^{\n]*?)\b(uniform|in|out) (.*)\)$)",
                                           QRegularExpression::MultilineOption);
    static const QRegularExpression location(R"(\blocation=(\d+))");

    StageInterface stage;
    const size_t start = dump.rfind("Linker Objects");
    if (start == std::string_view::npos)
        return stage;
    const std::string_view functions = dump.substr(0, start);
    const QString objects = QString::fromLatin1(dump.data() + start, qsizetype(dump.size() - start));
    for (const QRegularExpressionMatch &match : object.globalMatch(objects)) {
        GlslVariable variable{match.captured(1)};
        if (variable.name.startsWith("gl_") || match.captured(4).contains("block{"))
            continue;
        if (const auto given = location.match(match.captured(2)); given.hasMatch())
            variable.location = given.captured(1).toInt();
        const QString mention = QString("'%1' (%2%3 ").arg(variable.name, match.captured(2), match.captured(3));
        variable.used = functions.find(mention.toStdString()) != std::string_view::npos;
        const QString storage = match.captured(3);
        flatten(variable, match.captured(4),
                storage == "uniform" ? stage.uniforms : (storage == "in" ? stage.inputs : stage.outputs));
    }
    return stage;
}

} // namespace Vitrine
