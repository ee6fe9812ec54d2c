#pragma once

#include "LoadedAsset.h"

#include <QObject>

namespace Vitrine::Quick3D {

/// Runs loadAsset() on another thread. Deleting this stops it, and does not wait.
class BackgroundLoad : public QObject {
    Q_OBJECT

public:
    BackgroundLoad(const QString &path, const QStringList &descriptions);
    ~BackgroundLoad() override;

    /// Once it has finished.
    [[nodiscard]] std::shared_ptr<LoadedAsset> result() const { return m_result; }

signals:
    void progressed(double fraction);
    void finished();

private:
    struct Link;

    std::shared_ptr<Link> m_link;
    std::shared_ptr<LoadedAsset> m_result;
};

} // namespace Vitrine::Quick3D
