// Follows shaders/core/tonemapping.glsl. The picture holds linear light, times its alpha.

void MAIN() {
    vec4 light = texture(INPUT, INPUT_UV);
    float alpha = opaqueBackground ? 1.0 : clamp(light.a, 0.0, 1.0);
    FRAGCOLOR = vec4(toDisplay(light.rgb / max(alpha, 1e-4)) * alpha, alpha);
}
