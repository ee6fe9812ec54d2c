#include "registertints.h"

#include <Vitrine/Initialize.h>

#include <QGuiApplication>
#include <QtQuickTest/quicktest.h>

/// Runs the tst_*.qml files of the working folder.
int main(int argc, char **argv) {
    Vitrine::initialize();
    const QGuiApplication application(argc, argv);
    registerTints();
    return quick_test_main(argc, argv, "Qml", ".");
}
