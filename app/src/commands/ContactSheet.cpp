#include "ContactSheet.h"

#include "CommandLine.h"

#include <QPainter>

namespace Vitrine::App {
namespace {

constexpr int longestSheetSide = 16384;
constexpr QRgb paperColor = 0xFF1B1D21;
constexpr QRgb labelColor = 0xFFE3E6EA;

} // namespace

ContactSheet::ContactSheet(qsizetype count, const QSize &cell)
    : m_cell(cell), m_columns(count <= 3 ? int(count) : int(std::ceil(std::sqrt(double(count))))),
      m_labelHeight(std::max(22, cell.width() / 16)), m_gap(m_labelHeight / 4) {
    const qint64 width = m_gap + qint64(m_columns) * (cell.width() + m_gap);
    const qint64 height = m_gap + (count + m_columns - 1) / m_columns * (cell.height() + m_labelHeight + m_gap);
    if (std::max(width, height) > longestSheetSide)
        throw UsageError{QString("a sheet of %1 pictures is past the limit of %2 pixels a side; give a smaller --size")
                             .arg(count)
                             .arg(longestSheetSide)};
    m_sheet = QImage(int(width), int(height), QImage::Format_RGB32);
    if (m_sheet.isNull())
        throw std::bad_alloc();
    m_sheet.fill(paperColor);
}

void ContactSheet::add(const QImage &picture, const QString &label) {
    const QPoint corner(m_gap + m_filled % m_columns * (m_cell.width() + m_gap),
                        m_gap + m_filled / m_columns * (m_cell.height() + m_labelHeight + m_gap));
    ++m_filled;
    QPainter painter(&m_sheet);
    painter.drawImage(corner, picture);
    QFont font("sans-serif");
    font.setPixelSize(m_labelHeight * 11 / 20);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    painter.setFont(font);
    painter.setPen(QColor(labelColor));
    painter.drawText(QRect(corner + QPoint(0, m_cell.height()), QSize(m_cell.width(), m_labelHeight)),
                     Qt::AlignCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(label, Qt::ElideLeft, m_cell.width()));
}

} // namespace Vitrine::App
