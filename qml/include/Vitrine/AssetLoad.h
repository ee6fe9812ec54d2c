#pragma once

#include <Vitrine/Api.h>
#include <Vitrine/Import.h>

#include <QObject>
#include <QVariantList>

#include <memory>

namespace Vitrine {

/// Imports one file at a time on another thread. Its signals come on this object's thread.
class VITRINE_API AssetLoad : public QObject {
    Q_OBJECT

public:
    explicit AssetLoad(QObject *parent = nullptr);
    ~AssetLoad() override;

    /// Cancels the load that is running. `afterImport` runs on the other thread, and may change the result.
    /// The load sets `stop` and `progress` of the options itself.
    void start(const QString &pathOrUrl, std::function<void(ImportResult &)> afterImport = {},
               ImportOptions options = {});
    /// Returns at once, and no signal follows.
    void cancel();
    [[nodiscard]] bool isRunning() const { return m_job != nullptr; }

signals:
    /// From 0 to 1.
    void progressed(double part);
    void finished(const Vitrine::ImportResult &result);

private:
    struct Job;
    std::shared_ptr<Job> m_job;
};

/// For QML: objects with `severity` ("error" or "warning"), `file`, `line`, `column`, `pointer`, `cause` and `text`.
[[nodiscard]] VITRINE_API QVariantList toVariantList(const Diagnostics &diagnostics);

/// A URL that QML gave to `object`, made absolute.
[[nodiscard]] VITRINE_API QUrl resolvedUrl(const QObject *object, const QUrl &url);

} // namespace Vitrine
