// Moves a share of the light that is above a threshold to its surroundings, so that the sum stays the same.

uniform sampler2D glow$;
uniform float threshold$;
uniform float share$;
vec3 glowHere$;

vec4 excess$(vec4 light) {
    float peak = largest(light.rgb);
    float above = peak - threshold$;
    // It sets in gently. A glint of any brightness is cut off, or its glow would flicker as it moves between pixels.
    float knee = 0.25 * threshold$ + 1e-6;
    float onset = clamp(above + knee, 0.0, 2.0 * knee);
    float spread = min(max(above, onset * onset / (4.0 * knee)), 200.0 / exposureFactor);
    return vec4(light.rgb * (share$ * (1.0 - likeBackground(light.rgb)) * spread / max(peak, 1e-6)), 0.0);
}

void look$() {
    glowHere$ = textureLod(glow$, inPicture(), 0.0).rgb;
}

vec4 apply$(vec4 light) {
    light -= excess$(light);
#if defined(SEE_THROUGH) || defined(MASKED)
    // Where nothing is, the glow is a veil of its own hue, as opaque as it would be bright over black.
    float bright = clamp(exposureFactor * largest(glowHere$), 1e-9, 1.0);
    float veil = pow(bright, 1.0 / displayGamma);
    return light + mix(vec4(glowHere$ / bright, 1.0) * veil, vec4(glowHere$, 0.0), light.a);
#else
    return light + vec4(glowHere$, 0.0);
#endif
}
