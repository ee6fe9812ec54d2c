#pragma once

#include <QImage>

namespace Vitrine::App {

/// Pictures of one size in rows, each with a label under it.
class ContactSheet {
public:
    /// Throws UsageError if the sheet would be too large.
    ContactSheet(qsizetype count, const QSize &cell);

    /// Fills the next cell. A null picture leaves it empty.
    void add(const QImage &picture, const QString &label);
    [[nodiscard]] const QImage &picture() const { return m_sheet; }

private:
    QSize m_cell;
    int m_columns;
    int m_labelHeight;
    int m_gap;
    int m_filled = 0;
    QImage m_sheet;
};

} // namespace Vitrine::App
