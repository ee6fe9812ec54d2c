// Darkens creases. A texel of the occlusion has the share of light that is left, and in green its distance, which wraps
// round, so that it is used only for the surface that it was found on. Its alpha is 0 where nothing is.

uniform sampler2D occlusion$;
uniform float radius$;
uniform float intensity$;
float unoccluded$;

const float radiiInWrap$ = 24.0;

float wrappedDistance$(float distance) {
    return fract(distance / (radius$ * radiiInWrap$));
}

// 1 for a texel at that distance, and 0 from half a radius away.
float nearness$(vec4 texel, float wrapped) {
    float apart = radiiInWrap$ * abs(fract(texel.g - wrapped + 0.5) - 0.5);
    return step(0.99, texel.a) * max(1.0 - 2.0 * apart, 0.0);
}

// One filtered tap serves within a surface. At an edge, it is the best of the four texels around.
void look$() {
    float depth = storedDepthAt(screenPosition);
    float wrapped = wrappedDistance$(distanceOf(depth));
    vec2 size = vec2(textureSize(occlusion$, 0));
    vec2 place = inPicture();
    vec2 corner = floor(place * size - 0.5) + 0.5;
    float best = depth < 1.0 ? 0.0 : 1.0;
    unoccluded$ = 1.0;
    int tap = 0;
    do {
        vec4 texel = textureLod(occlusion$, place, 0.0);
        float nearness = nearness$(texel, wrapped);
        unoccluded$ = nearness > best ? texel.r : unoccluded$;
        best = max(best, nearness);
        place = (corner + vec2(tap & 1, tap >> 1)) / size;
    } while (best < 0.6 && ++tap < 5);
}

vec4 apply$(vec4 light) {
    return vec4(light.rgb * mix(unoccluded$, 1.0, step(0.996, likeBackground(light.rgb))), light.a);
}
