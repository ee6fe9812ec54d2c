#pragma once

#include "ViewTool.h"

namespace Vitrine::Viewer {

/// The keys of the clip: those of one node if the clip moves it, and else all.
class ClipKeys : public Vitrine::Viewer::ViewTool {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(int node MEMBER m_node NOTIFY nodeChanged)
    Q_PROPERTY(QList<double> marks READ marks NOTIFY changed)
    Q_PROPERTY(bool ofNode READ ofNode NOTIFY changed)

public:
    using ViewTool::ViewTool;

    /// As parts of the clip's length, and no closer together than can be drawn.
    [[nodiscard]] QList<double> marks() const;
    [[nodiscard]] bool ofNode() const { return m_ofNode; }
    /// Pauses at the next key, or for a negative `direction` at the one before.
    Q_INVOKABLE void step(int direction);

signals:
    void nodeChanged();
    void changed();

private:
    void attach() override;
    void takeAsset(bool /*sameFile*/) override { list(); }
    void list();

    std::vector<float> m_times;
    int m_node = -1;
    bool m_ofNode = false;
};

} // namespace Vitrine::Viewer
