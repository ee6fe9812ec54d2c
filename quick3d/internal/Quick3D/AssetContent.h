#pragma once

#include <MaterialGen/Quick3DTypes.h>
#include <Scene/Model.h>

#include <QQuick3DObject>
#include <QUrl>
#include <QVector3D>

#include <functional>
#include <memory>

namespace Vitrine::Quick3D {

/// What is behind AssetNode.qml, whose base has no public class. It is no API.
class VITRINE_API AssetContent : public QObject, public QQmlParserStatus {
    Q_OBJECT
    QML_ELEMENT
    Q_INTERFACES(QQmlParserStatus)
    Q_PROPERTY(QQuick3DObject *host MEMBER m_host)
    Q_PROPERTY(QUrl source MEMBER m_source NOTIFY requestChanged)
    Q_PROPERTY(QList<QUrl> materialDescriptions MEMBER m_descriptions NOTIFY requestChanged)
    Q_PROPERTY(QStringList materialModules MEMBER m_modules NOTIFY requestChanged)
    Q_PROPERTY(bool mipmaps MEMBER m_mipmaps NOTIFY requestChanged)
    Q_PROPERTY(float pointSize MEMBER m_pointSize NOTIFY requestChanged)
    Q_PROPERTY(QString scene MEMBER m_scene NOTIFY choiceChanged)
    Q_PROPERTY(QString variant MEMBER m_variant NOTIFY choiceChanged)
    Q_PROPERTY(bool castsShadows MEMBER m_castsShadows NOTIFY settingsChanged)
    Q_PROPERTY(bool receivesShadows MEMBER m_receivesShadows NOTIFY settingsChanged)
    Q_PROPERTY(double unitLength MEMBER m_unitLength NOTIFY settingsChanged)
    Q_PROPERTY(int status READ status NOTIFY statusChanged)
    Q_PROPERTY(double progress MEMBER m_progress NOTIFY progressChanged)
    Q_PROPERTY(QStringList diagnostics READ diagnosticTexts NOTIFY diagnosticsChanged)
    Q_PROPERTY(QStringList nodeNames READ nodeNames NOTIFY assetChanged)
    Q_PROPERTY(QStringList materialNames READ materialNames NOTIFY assetChanged)
    Q_PROPERTY(QStringList cameraNames READ cameraNames NOTIFY assetChanged)
    Q_PROPERTY(QStringList animations READ animations NOTIFY assetChanged)
    Q_PROPERTY(QStringList scenes READ scenes NOTIFY assetChanged)
    Q_PROPERTY(QStringList variants READ variants NOTIFY assetChanged)
    Q_PROPERTY(QVector3D minimum READ minimum NOTIFY assetChanged)
    Q_PROPERTY(QVector3D maximum READ maximum NOTIFY assetChanged)

public:
    enum Status { Null, Loading, Ready, Error };

    explicit AssetContent(QObject *parent = nullptr);
    ~AssetContent() override;

    /// That of an AssetNode, or null for any other object.
    [[nodiscard]] static AssetContent *of(const QObject *node);

    [[nodiscard]] int status() const { return m_status; }
    [[nodiscard]] const Diagnostics &diagnostics() const { return m_diagnostics; }
    [[nodiscard]] QStringList diagnosticTexts() const;
    [[nodiscard]] QStringList nodeNames() const;
    [[nodiscard]] QStringList materialNames() const;
    [[nodiscard]] QStringList cameraNames() const;
    [[nodiscard]] QStringList animations() const;
    [[nodiscard]] QStringList scenes() const;
    [[nodiscard]] QStringList variants() const;
    [[nodiscard]] QVector3D minimum() const;
    [[nodiscard]] QVector3D maximum() const;

    /// Null unless it is ready.
    [[nodiscard]] const Model *model() const;
    /// Changes the model, and shows that. It must be ready.
    void edit(const std::function<void(Model &)> &change);
    /// Stops the clocks of the custom materials that are there, at these seconds.
    void holdShaderTime(double seconds);
    /// The index of a name in one of the lists above, or -1 after a warning.
    int find(const QString &kind, const QStringList &names, const QString &name);

    Q_INVOKABLE QObject *node(const QString &name);
    Q_INVOKABLE QObject *material(const QString &name);
    Q_INVOKABLE QObject *camera(const QString &name);
    Q_INVOKABLE QVariant nodeNameAlong(const QVector3D &from, const QVector3D &through) const;

signals:
    void requestChanged();
    void choiceChanged();
    void settingsChanged();
    void statusChanged();
    void progressChanged();
    void diagnosticsChanged();
    void assetChanged();

private:
    void classBegin() override {}
    void componentComplete() override;

    [[nodiscard]] const Asset &asset() const;
    void load();
    void takeLoad();
    void build();
    void choose(Model &model);
    void applySettings();
    void report(const Diagnostics &diagnostics);
    void setProgress(double progress);
    void setStatus(Status status);

    QQuick3DObject *m_host = nullptr;
    QUrl m_source;
    QList<QUrl> m_descriptions;
    QStringList m_modules{defaultQuick3DUri};
    bool m_mipmaps = true;
    float m_pointSize = 0;
    QString m_scene;
    QString m_variant;
    bool m_castsShadows = true;
    bool m_receivesShadows = true;
    double m_unitLength = 1;
    Status m_status = Null;
    double m_progress = 0;
    Diagnostics m_diagnostics;

    struct Private;
    std::unique_ptr<Private> d;
};

} // namespace Vitrine::Quick3D
