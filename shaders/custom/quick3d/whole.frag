// Qt maps no tones for an unshaded material.
void MAIN() {
@before@
    vitrine_main();
@after@
}
