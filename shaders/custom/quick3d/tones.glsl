// The tone mapping of the view, as Qt's macros tell it. With none of them on, an effect follows and wants linear light.

#define VITRINE_MAPS_TONES (QSSG_ENABLE_LINEAR_TONEMAPPING || QSSG_ENABLE_ACES_TONEMAPPING || QSSG_ENABLE_HEJLDAWSON_TONEMAPPING || QSSG_ENABLE_FILMIC_TONEMAPPING)

vec3 vitrineEncoded(vec3 light) {
#if VITRINE_MAPS_TONES
    light = clamp(light, 0.0, 1.0);
    return mix(12.92 * light, 1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, light));
#else
    return light;
#endif
}

vec3 vitrineDecoded(vec3 shown) {
    return mix(shown / 12.92, pow((shown + 0.055) / 1.055, vec3(2.4)), step(0.04045, shown));
}

// Each curve is one quadratic over another: those of Narkowicz, of Hejl and Burgess-Dawson, and of Hable.
#if QSSG_ENABLE_ACES_TONEMAPPING
const vec3 vitrineAbove = vec3(2.51, 0.03, 0.0), vitrineBelow = vec3(2.43, 0.59, 0.14);
#elif QSSG_ENABLE_HEJLDAWSON_TONEMAPPING
const vec3 vitrineAbove = vec3(6.2, 0.5, 0.0), vitrineBelow = vec3(6.2, 1.7, 0.06);
#elif QSSG_ENABLE_FILMIC_TONEMAPPING
const vec3 vitrineAbove = vec3(0.772276, 0.045969, 0.0), vitrineBelow = vec3(0.6, 1.0, 0.06);
#else
const vec3 vitrineAbove = vec3(0.0, 1.0, 0.0), vitrineBelow = vec3(0.0, 0.0, 1.0);
#endif

vec3 vitrineCurve(vec3 x) {
    return x * (vitrineAbove.x * x + vitrineAbove.y) / (x * (vitrineBelow.x * x + vitrineBelow.y) + vitrineBelow.z);
}

vec3 vitrineInverseCurve(vec3 y) {
    vec3 a = vitrineAbove.x - y * vitrineBelow.x;
    vec3 b = vitrineAbove.y - y * vitrineBelow.y;
    vec3 c = y * vitrineBelow.z;
    return 2.0 * c / max(b + sqrt(max(b * b + 4.0 * a * c, 0.0)), 1e-9);
}

vec3 vitrineShown(vec3 light) {
#if QSSG_ENABLE_HEJLDAWSON_TONEMAPPING
    return vitrineCurve(max(light - 0.004, 0.0));
#else
    return vitrineEncoded(vitrineCurve(max(light, 0.0)));
#endif
}

// The light that Qt shows as `alpha` times what it would show of this.
vec3 vitrinePremultiplied(vec3 light, float alpha) {
#if QSSG_ENABLE_HEJLDAWSON_TONEMAPPING
    return vitrineInverseCurve(alpha * vitrineShown(light)) + 0.004;
#elif VITRINE_MAPS_TONES
    return vitrineInverseCurve(vitrineDecoded(alpha * vitrineShown(light)));
#else
    return alpha * light;
#endif
}
