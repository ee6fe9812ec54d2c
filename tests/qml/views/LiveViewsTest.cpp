// Runs the tst_*.qml files of this folder.

#include <Vitrine/Initialize.h>

#include <QPainter>
#include <QQmlEngine>
#include <Qt3DRender/QPaintedTextureImage>
#include <QtQuickTest>

/// A texture's image that changes with no signal.
class PaintedImage : public Qt3DRender::QPaintedTextureImage {
    Q_OBJECT

public:
    PaintedImage() { update(); }

    Q_INVOKABLE void fill(const QColor &color) {
        m_color = color;
        update();
    }

protected:
    void paint(QPainter *painter) override { painter->fillRect(QRect({}, size()), m_color); }

private:
    QColor m_color = Qt::blue;
};

int main(int argc, char **argv) {
    Vitrine::initialize();
    qmlRegisterType<PaintedImage>("Painted", 1, 0, "PaintedImage");
    return quick_test_main(argc, argv, "LiveViewsTest", ".");
}

#include "LiveViewsTest.moc"
