// Qt maps no tones for an unshaded material. Its macros say which curve the view has, or that an effect follows.

vec3 vitrineEncoded(vec3 light) {
#if QSSG_ENABLE_LINEAR_TONEMAPPING || QSSG_ENABLE_ACES_TONEMAPPING || QSSG_ENABLE_HEJLDAWSON_TONEMAPPING || QSSG_ENABLE_FILMIC_TONEMAPPING
    light = clamp(light, 0.0, 1.0);
    return mix(12.92 * light, 1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, light));
#else
    return light;
#endif
}

vec3 vitrineShown(vec3 light) {
    vec3 x = max(light, 0.0);
#if QSSG_ENABLE_ACES_TONEMAPPING
    return vitrineEncoded(x * (2.51 * x + 0.03) / (x * (2.43 * x + 0.59) + 0.14));
#elif QSSG_ENABLE_HEJLDAWSON_TONEMAPPING
    x = max(x - 0.004, 0.0);
    return x * (6.2 * x + 0.5) / (x * (6.2 * x + 1.7) + 0.06);
#elif QSSG_ENABLE_FILMIC_TONEMAPPING
    return vitrineEncoded(((x * (0.6 * x + 0.1) + 0.004) / (x * (0.6 * x + 1.0) + 0.06) - 1.0 / 15.0) / 0.72512938);
#else
    return vitrineEncoded(x);
#endif
}

void MAIN() {
@before@
    vitrine_main();
@after@
}
