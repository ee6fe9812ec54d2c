vitrine_test(WindowTest WINDOW THREADED ES LINK Vitrine::Viewer Qt6::QuickTest)
