#include <Vitrine/Diagnostic.h>

#include <algorithm>
#include <numeric>

namespace Vitrine {
namespace {

/// Edits from one word to the other, where swapping two neighbours is one edit.
int editDistance(const QString &a, const QString &b) {
    std::vector<int> older(b.size() + 1);
    std::vector<int> previous(b.size() + 1);
    std::vector<int> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (qsizetype i = 1; i <= a.size(); ++i) {
        older = previous;
        previous = row;
        row[0] = int(i);
        for (qsizetype j = 1; j <= b.size(); ++j) {
            row[j] = std::min({previous[j] + 1, row[j - 1] + 1, previous[j - 1] + int(a[i - 1] != b[j - 1])});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = std::min(row[j], older[j - 2] + 1);
        }
    }
    return row.back();
}

} // namespace

bool hasErrors(const Diagnostics &diagnostics) {
    return std::any_of(diagnostics.begin(), diagnostics.end(),
                       [](const Diagnostic &diagnostic) { return diagnostic.severity == Severity::Error; });
}

QString toText(const Diagnostic &diagnostic) {
    const Place &place = diagnostic.place;
    QString text = place.file;
    if (place.line > 0) {
        text += ':' + QString::number(place.line);
        if (place.column > 0)
            text += ':' + QString::number(place.column);
    } else if (!place.pointer.isEmpty()) {
        text += ':' + place.pointer;
    }
    if (!text.isEmpty())
        text += ": ";
    return text + (diagnostic.severity == Severity::Error ? "error: " : "warning: ") + diagnostic.cause;
}

QString toText(const Diagnostics &diagnostics) {
    QStringList lines;
    for (const Diagnostic &diagnostic : diagnostics)
        lines << toText(diagnostic);
    return lines.join('\n');
}

QString didYouMean(const QString &word, const QStringList &candidates) {
    const QString folded = word.toCaseFolded();
    int best = int(word.size() / 3) + 2;
    QString nearest;
    for (const QString &candidate : candidates) {
        if (std::abs(candidate.size() - word.size()) >= best)
            continue;
        const int distance = editDistance(folded, candidate.toCaseFolded());
        if (distance < best && distance < std::max(word.size(), candidate.size())) {
            best = distance;
            nearest = candidate;
        }
    }
    return nearest.isEmpty() ? QString() : QString("; did you mean \"%1\"?").arg(nearest);
}

} // namespace Vitrine
