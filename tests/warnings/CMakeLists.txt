# Qt Test passes all of these cases. The test is that fail-on-warning then fails, and names only the last warning.
add_test(NAME FailOnWarningTest COMMAND bash -c "\"$@\"; echo status $?" - ${VITRINE_FAIL_ON_WARNING}
    $<TARGET_FILE:Qt6::qmltestrunner> -platform offscreen -input ${CMAKE_CURRENT_SOURCE_DIR}/tst_warnings.qml)
set_tests_properties(FailOnWarningTest PROPERTIES
    PASS_REGULAR_EXPRESSION " 0 failed.*\\*\nUnexpected: [^\n]*second row[^\n]*a surprise\nstatus 1\n")
