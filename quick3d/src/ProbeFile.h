#pragma once

#include <QColor>
#include <QQmlParserStatus>
#include <QTemporaryFile>
#include <QUrl>
#include <QtQmlIntegration/qqmlintegration.h>

namespace Vitrine::Quick3D {

/// The light probe of StudioEnvironment.qml, and no API. Qt takes half a minute to filter a panorama on a software
/// renderer, so it is given Vitrine's own result, which it reads only from a file.
class ProbeFile : public QObject, public QQmlParserStatus {
    Q_OBJECT
    QML_ELEMENT
    Q_INTERFACES(QQmlParserStatus)
    Q_PROPERTY(QObject *host MEMBER m_host)
    Q_PROPERTY(QUrl source MEMBER m_source NOTIFY changed)
    Q_PROPERTY(double intensity MEMBER m_intensity NOTIFY changed)
    Q_PROPERTY(QUrl url MEMBER m_url NOTIFY written)
    Q_PROPERTY(QString error MEMBER m_error NOTIFY written)

public:
    /// The colour to clear with, so that `shown` comes out of the tone mapping.
    Q_INVOKABLE static QColor clearColorFor(const QColor &shown, int toneMapping, double exposure);

signals:
    void changed();
    void written();

private:
    void classBegin() override {}
    void componentComplete() override;
    void write();

    QObject *m_host = nullptr;
    QUrl m_source;
    double m_intensity = 1;
    QUrl m_url;
    QString m_error;
    std::unique_ptr<QTemporaryFile> m_file;
};

} // namespace Vitrine::Quick3D
