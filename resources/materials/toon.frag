#pragma include common.glsl
#pragma include toon-properties.glsl

uniform sampler2D colorMap;
uniform mat3 colorMapTransform;
uniform float alphaCutoff;

in vec2 texCoord;

// A step that is one pixel wide.
float edge(float threshold, float value) {
    return clamp(0.5 + (value - threshold) / max(fwidth(value), 1e-6), 0.0, 1.0);
}

void main() {
    vec4 color = properties.color * decoded(texture(colorMap, (colorMapTransform * vec3(texCoord, 1.0)).xy));
    vec3 normal = surfaceNormal();
    vec3 light = properties.lightDirection / max(length(properties.lightDirection), 1e-6);

    float steps = float(max(properties.bands, 2) - 1);
    float level = (dot(normal, light) + 0.15) * steps;
    float nearest = clamp(floor(level), 0.0, steps - 1.0);
    float lit = (nearest + edge(nearest + 0.4, level)) / steps;
    vec3 shaded = color.rgb * mix(properties.shadeTint.rgb, vec3(1.0), lit);

    float size = 0.1 * properties.highlight * properties.highlight;
    float shine = edge(1.0 - size, dot(normal, normalize(light + towardsEye()))) * step(1e-6, size);
    fragColor = vec4(mix(shaded, vec3(1.0), 0.75 * shine), 1.0);
    if (color.a < alphaCutoff)
        discard;
}
