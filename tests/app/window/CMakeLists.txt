vitrine_test(WindowTest WINDOW THREADED LINK Vitrine::Viewer Qt6::QuickTest)
