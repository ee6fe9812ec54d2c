#include "Window3D.h"

#include <QQmlComponent>
#include <QQmlExpression>

namespace Vitrine::Test {

Window3D::Window3D() {
    m_window.resize(64, 64);
    m_window.show();
    if (!QTest::qWaitForWindowExposed(&m_window))
        qFatal("the window does not show");
}

void Window3D::show(const QByteArray &qml, const QByteArray &imports, const QString &folder) {
    QQmlComponent component(&m_engine);
    component.setData("import QtQuick; import QtQuick3D; import Vitrine.Quick3D.Materials; " + imports +
                          "\nView3D { id: view; width: 64; height: 64; camera: eye\n"
                          "environment: SceneEnvironment { id: sky; backgroundMode: SceneEnvironment.Color; "
                          "clearColor: 'black'; tonemapMode: SceneEnvironment.TonemapModeNone }\n"
                          "OrthographicCamera { id: eye; z: 5; clipNear: 1; clipFar: 10; horizontalMagnification: 32; "
                          "verticalMagnification: 32 }\n" +
                          qml + '}',
                      QUrl::fromLocalFile(folder + "/scene.qml"));
    m_view.reset(qobject_cast<QQuickItem *>(component.create()));
    if (!m_view)
        qFatal("%s", qPrintable(component.errorString()));
    m_view->setParentItem(m_window.contentItem());
}

QVariant Window3D::run(const QString &script) {
    QQmlExpression expression(qmlContext(m_view.get()), m_view.get(), script);
    QVariant result = expression.evaluate();
    if (expression.hasError())
        QTest::qFail(qPrintable(expression.error().toString()), __FILE__, __LINE__);
    return result;
}

QImage Window3D::picture() {
    return m_window.grabWindow();
}

} // namespace Vitrine::Test
