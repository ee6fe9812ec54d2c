#pragma once

#include "Background.h"
#include "Reloader.h"

#include <Vitrine/Export.h>

#include <QProcess>
#include <QTemporaryDir>

namespace Vitrine::Viewer {

/// Writes the view's model, with its edits, to a new file. It never writes over a file that the model uses.
class Exporter : public Vitrine::Viewer::ViewTool {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(Vitrine::Viewer::Reloader *reloader MEMBER m_reloader NOTIFY viewChanged REQUIRED)
    /// The path of `vitrine`. The optimiser draws hundreds of pictures, so it gets a process of its own.
    Q_PROPERTY(QString program MEMBER m_program NOTIFY viewChanged)
    /// What is being done, or nothing.
    Q_PROPERTY(QString step READ step NOTIFY changed)
    Q_PROPERTY(double progress READ progress NOTIFY changed)
    Q_PROPERTY(bool canCancel READ canCancel NOTIFY changed)

public:
    explicit Exporter(QObject *parent = nullptr);
    ~Exporter() override;

    [[nodiscard]] QString step() const { return m_step; }
    [[nodiscard]] double progress() const { return m_progress; }
    [[nodiscard]] bool canCancel() const { return m_optimizer.state() != QProcess::NotRunning; }

    /// As `vitrine convert`. Ends in saved() or failed().
    Q_INVOKABLE void saveAs(const QUrl &file);
    /// To a `.glb`, with options of `vitrine optimize`. Ends in optimized() or failed(), unless it is cancelled.
    Q_INVOKABLE void optimize(const QUrl &file, const QStringList &options);
    Q_INVOKABLE void cancel();

signals:
    void changed();
    void saved(const QUrl &file, const QString &warnings);
    void optimized(const QUrl &file, const QString &summary, const QString &warnings);
    void failed(const QString &message);

private:
    void takeAsset(bool /*sameFile*/) override {}
    void setStep(const QString &step, double progress = 0);
    /// Returns false, having emitted failed(), if the file is not to be written.
    [[nodiscard]] bool begin(const QUrl &file, const QStringList &extensions);
    void writeEdited(const QString &path);
    void takeWritten(const ExportResult &result);
    void runOptimizer(const QString &input);
    void readProgress();
    void takeOptimized();

    Reloader *m_reloader = nullptr;
    QString m_program;
    QString m_step;
    double m_progress = 0;
    QUrl m_output;
    QString m_source;
    QStringList m_options;
    QStringList m_messages;
    std::optional<QTemporaryDir> m_drafts; ///< Holds the edited model while it is optimised.
    QProcess m_optimizer;
    Background<ExportResult> m_writing{[this](const ExportResult &result) { takeWritten(result); }};
};

} // namespace Vitrine::Viewer
