import QtTest

TestCase {
    function test_chatter() {
        console.warn("QStandardPaths: XDG_RUNTIME_DIR not set");
    }

    function test_expected() {
        ignoreWarning(/foreseen/);
        console.warn("foreseen");
    }

    function test_unexpected_data() {
        return [{ tag: "first row" }, { tag: "second row", warning: "a surprise" }];
    }

    function test_unexpected(row: var) {
        if (row.warning)
            console.warn(row.warning);
    }
}
