#include "Table.h"

#include <cstdio>

namespace {

QString costText(const Cost &cost) {
    if (cost.milliseconds == 0)
        return {};
    const int decimals = cost.milliseconds < 1 ? 3 : (cost.milliseconds < 100 ? 1 : 0);
    return QString("%1 ms").arg(cost.milliseconds, 0, 'f', decimals) +
           (cost.megabytes > 0 ? ", " + megabytesText(cost.megabytes) : QString());
}

} // namespace

void printTableHead() {
    std::puts("| Work | Vitrine | Against | | Ratio |\n|---|---:|---|---:|---:|");
}

void printCells(const QStringList &cells) {
    std::puts(qPrintable("| " + cells.join(" | ") + " |"));
    std::fflush(stdout);
}

void printRow(const QString &work, const Cost &ours, const QString &other, const Cost &theirs) {
    if (ours.milliseconds == 0 || theirs.milliseconds == 0)
        return printCells({work, costText(ours), {}, {}, {}});
    QString ratio = ratioText(ours.milliseconds, theirs.milliseconds);
    if (ours.megabytes > 0 && theirs.megabytes > 0)
        ratio += ", memory " + ratioText(ours.megabytes, theirs.megabytes);
    printCells({work, costText(ours), other, costText(theirs), ratio});
}

QString megabytesText(double megabytes) {
    return QString("%1 MB").arg(qRound(megabytes));
}

QString ratioText(double ours, double theirs) {
    return QString::number(ours / theirs, 'f', 2);
}
