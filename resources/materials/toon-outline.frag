#pragma include toon-properties.glsl

out vec4 fragColor;

void main() {
    if (properties.outlineWidth <= 0.0)
        discard;
    fragColor = vec4(properties.outlineColor.rgb, 1.0);
}
