#pragma include glass-wall.glsl

void main() {
    // A slanted ray has a longer way through the wall.
    vec3 passed = (1.0 - fresnel()) * pow(max(properties.tint.rgb, 1e-4), vec3(1.0 / max(facing(), 0.25)));
    fragColor = vec4(passed, 1.0 - dot(passed, vec3(1.0 / 3.0)));
}
