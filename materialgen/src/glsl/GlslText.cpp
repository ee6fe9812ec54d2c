#include "glsl/GlslText.h"

#include <QRegularExpression>

#include <algorithm>

namespace Vitrine {

QByteArray withoutComments(QByteArray code) {
    for (qsizetype at = code.indexOf('/'); at >= 0 && at + 1 < code.size(); at = code.indexOf('/', at + 1)) {
        const bool isBlock = code[at + 1] == '*';
        if (!isBlock && code[at + 1] != '/')
            continue;
        const qsizetype close = code.indexOf(isBlock ? "*/" : "\n", at + 2);
        const qsizetype end = close < 0 ? code.size() : close + (isBlock ? 2 : 0);
        std::replace_if(
            code.begin() + at, code.begin() + end, [](char byte) { return byte != '\n'; }, ' ');
    }
    return code;
}

int lineOfWord(const QByteArray &code, const QString &word) {
    const QString text = QString::fromLatin1(withoutComments(code));
    const qsizetype at =
        text.indexOf(QRegularExpression("\\b" + QRegularExpression::escape(word).replace("\\ ", "\\s+") + "\\b"));
    return at < 0 ? 0 : int(QStringView(text).first(at).count('\n')) + 1;
}

} // namespace Vitrine
