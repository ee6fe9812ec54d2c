// Each flake is a cell of the mesh's own space, so the paint needs no texture coordinates.

// Four numbers from 0 to 1 for a cell.
vec4 randomOf(vec3 cell) {
    uvec3 index = uvec3(ivec3(cell) + 0x100000);
    uvec4 bits = uvec4(index.x * 73856093u ^ index.y * 19349663u ^ index.z * 83492791u) + uvec4(0u, 1u, 2u, 3u);
    bits *= 0x9e3779b9u;
    bits = (bits ^ bits >> 15u) * 0x85ebca6bu;
    bits = (bits ^ bits >> 13u) * 0xc2b2ae35u;
    return vec4(bits >> 8u) / 16777216.0;
}

void surface(inout Surface s) {
    vec3 place = s.meshPosition / max(properties.flakeSize, 1e-9);
    vec4 random = randomOf(floor(place));
    // Flakes that are smaller than a pixel would flicker, so they give way to their mean.
    float seen = 1.0 - smoothstep(1.0, 3.0, length(fwidth(place)));
    float flake = mix(properties.flakes, step(random.w, properties.flakes), seen);

    float facing = abs(dot(s.normal, s.toEye));
    s.baseColor = properties.color.rgb * mix(1.0 - properties.edgeDarkening, 1.0, facing);
    s.alpha = properties.color.a;
    s.metallic = mix(properties.metallic, 1.0, flake);
    s.roughness = mix(properties.roughness, 0.25, flake * seen);
    s.normal += (2.0 * random.xyz - 1.0) * (0.5 * properties.flakeTilt * flake * seen);
    s.clearcoat = properties.coat;
    s.clearcoatRoughness = properties.coatRoughness;
}
