vitrine_test(WindowTest WINDOW LINK Vitrine::Viewer Qt6::QuickTest)
