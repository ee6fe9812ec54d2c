// Runs the tst_*.qml files of this folder.

#include "registermaterials.h"

#include <Vitrine/Initialize.h>

#include <QtQuickTest>

int main(int argc, char **argv) {
    Vitrine::initialize();
    registerMaterials();
    return quick_test_main(argc, argv, "KuesaQmlTest", ".");
}
