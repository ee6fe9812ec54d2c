void surface(inout Surface s) {
    vec2 wave = sin(3.14159265 * s.meshPosition.xz / properties.size);
    vec2 side = clamp(wave / max(fwidth(wave), 1e-5), -1.0, 1.0);
    s.baseColor = vec3(mix(0.02, 0.8, 0.5 + 0.5 * side.x * side.y));
    s.roughness = 0.25;
}
