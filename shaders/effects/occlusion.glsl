// Darkens creases. A texel of the occlusion has the share of light that is left, and in green and blue its distance
// in radii, modulo 256, so that it is used only for the surface that it was found on.

uniform sampler2D occlusion$;
uniform float radius$;
uniform float intensity$;
float unoccluded$;

// The share that is left and its weight, both times that weight.
vec2 occlusionFor$(sampler2D picture, ivec2 texel, float radii) {
    vec4 stored = texelFetch(picture, clamp(texel, ivec2(0), textureSize(picture, 0) - 1), 0);
    float apart = 256.0 * abs(fract((255.0 * stored.g + stored.b - radii) / 256.0 + 0.5) - 0.5);
    return vec2(stored.r, 1.0) * (stored.a * max(1.0 - 2.0 * apart, 0.0));
}

vec4 packOcclusion$(float left, float radii) {
    return vec4(left, mod(floor(radii), 256.0) / 255.0, fract(radii), 1.0);
}

void look$() {
    unoccluded$ = 1.0;
    float depth = storedDepthAt(screenPosition);
    if (depth == 1.0)
        return;
    float radii = distanceOf(depth) / radius$;
    vec2 place = inPicture() * vec2(textureSize(occlusion$, 0)) - 0.5;
    ivec2 texel = ivec2(floor(place));
    vec2 share = fract(place);
    vec2 sum = mix(mix(occlusionFor$(occlusion$, texel, radii), occlusionFor$(occlusion$, texel + ivec2(1, 0), radii), share.x),
                   mix(occlusionFor$(occlusion$, texel + ivec2(0, 1), radii), occlusionFor$(occlusion$, texel + 1, radii), share.x),
                   share.y);
    unoccluded$ = (sum.x + 1e-4) / (sum.y + 1e-4);
}

vec4 apply$(vec4 light) {
    return vec4(light.rgb * mix(unoccluded$, 1.0, step(0.996, likeBackground(light.rgb))), light.a);
}
