#pragma once

#include "ViewTool.h"

#include <QLineF>

namespace Vitrine::Viewer {

/// The images of the view's model, and how its triangles lie on the chosen one.
class TextureList : public Vitrine::Viewer::ViewTool {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QStringList names READ names NOTIFY listed)
    /// -1 is none.
    Q_PROPERTY(int image MEMBER m_image NOTIFY changed)
    /// 0 is none, 1 is as the materials place the image, and from 2 on are the sets of coordinates as stored.
    Q_PROPERTY(int layout MEMBER m_layout NOTIFY changed)
    Q_PROPERTY(QString detail READ detail NOTIFY changed)

public:
    using ViewTool::ViewTool;

    [[nodiscard]] QStringList names() const;
    /// Its size, and the slots that show it.
    [[nodiscard]] QString detail() const;
    /// Null if it is missing.
    [[nodiscard]] QImage pixels() const;
    /// The triangles' edges, with the image from 0 to 1. A triangle that lies on a repeat of it is moved onto it.
    [[nodiscard]] QList<QLineF> edges() const;

signals:
    void listed();
    void changed();

private:
    void attach() override;
    void takeAsset(bool sameFile) override;

    int m_image = -1;
    int m_layout = 1;
};

} // namespace Vitrine::Viewer
