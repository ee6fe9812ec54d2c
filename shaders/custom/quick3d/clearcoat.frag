// A CustomMaterial of Qt 6.4 has no clear coat. These hooks take Qt's lights and probe to both layers.

vec3 vitrineCoatLight = vec3(0.0);

float vitrineGrazing(float cosine) {
    return pow(clamp(1.0 - cosine, 0.0, 1.0), 5.0);
}

vec3 vitrineHeadOn() {
    return mix(vec3(0.04), vitrineSurface.baseColor, vitrineSurface.metallic);
}

// GGX, times the light's cosine.
float vitrineLobe(vec3 normal, float roughness, vec3 toEye, vec3 toLight) {
    float alpha = max(roughness * roughness, 0.002);
    float lightCosine = max(dot(normal, toLight), 0.0);
    float eyeCosine = max(dot(normal, toEye), 1e-4);
    vec3 halfway = normalize(toEye + toLight);
    vec3 across = cross(normal, halfway);
    float slope = dot(across, across) / alpha + pow(max(dot(normal, halfway), 0.0), 2.0) * alpha;
    float masking = lightCosine * sqrt(mix(alpha * alpha, 1.0, eyeCosine * eyeCosine)) +
                    eyeCosine * sqrt(mix(alpha * alpha, 1.0, lightCosine * lightCosine));
    return lightCosine * 0.5 / max(3.14159265 * slope * slope * masking, 1e-9);
}

void SPECULAR_LIGHT() {
    vec3 light = LIGHT_COLOR * LIGHT_ATTENUATION * SHADOW_CONTRIB;
    vec3 fresnel = mix(vitrineHeadOn(), vec3(1.0), vitrineGrazing(0.5 * length(VIEW_VECTOR + TO_LIGHT_DIR)));
    SPECULAR += light * fresnel * vitrineLobe(NORMAL, ROUGHNESS, VIEW_VECTOR, TO_LIGHT_DIR);
    vitrineCoatLight +=
        light * vitrineLobe(vitrineSurface.clearcoatNormal, vitrineSurface.clearcoatRoughness, VIEW_VECTOR, TO_LIGHT_DIR);
}

// Its last level is the diffuse light. A roughness of 2 reads that.
vec3 vitrineProbe(vec3 direction, float roughness) {
#if QSSG_ENABLE_LIGHT_PROBE && !QSSG_ENABLE_REFLECTION_PROBE
    float level = roughness > 1.0 ? IBL_MAXMIPMAP : min(roughness * IBL_MAXMIPMAP, IBL_MAXMIPMAP - 1.0);
    vec4 texel = textureLod(IBL_TEXTURE, direction, level);
#if QSSG_ENABLE_RGBE_LIGHT_PROBE
    texel.rgb *= exp2(255.0 * texel.a - 128.0);
#endif
    return texel.rgb;
#else
    return vec3(0.0);
#endif
}

// Where the view maps tones, Qt compresses a probe's light, and so must this to match its neighbours.
vec3 vitrineExposed(vec3 light) {
#if QSSG_ENABLE_LIGHT_PROBE && !QSSG_ENABLE_REFLECTION_PROBE && VITRINE_MAPS_TONES
    return 1.0 - exp(-IBL_EXPOSE * light);
#else
    return light;
#endif
}

float vitrineCoatReflectance() {
    float cosine = dot(vitrineSurface.clearcoatNormal, vitrineSurface.toEye);
    return clamp(vitrineSurface.clearcoat, 0.0, 1.0) * mix(0.04, 1.0, vitrineGrazing(cosine));
}

vec3 vitrineCoatMirror = vec3(0.0);

void IBL_PROBE() {
    // Karis, "Physically Based Shading on Mobile" (2014).
    vec4 fit = ROUGHNESS * vec4(-1.0, -0.0275, -0.572, 0.022) + vec4(1.0, 0.0425, 1.04, -0.04);
    float rim = min(fit.x * fit.x, exp2(-9.28 * max(dot(NORMAL, VIEW_VECTOR), 0.0))) * fit.x + fit.y;
    vec3 reflected = vitrineHeadOn() * (fit.z - 1.04 * rim) + fit.w + 1.04 * rim;

    DIFFUSE += BASE_COLOR.rgb * AO_FACTOR * (1.0 - reflected) * vitrineExposed(vitrineProbe(IBL_ORIENTATION * NORMAL, 2.0));
    SPECULAR += vitrineExposed(reflected * vitrineProbe(IBL_ORIENTATION * reflect(-VIEW_VECTOR, NORMAL), ROUGHNESS));
    vec3 mirrored = IBL_ORIENTATION * reflect(-VIEW_VECTOR, vitrineSurface.clearcoatNormal);
    vitrineCoatMirror =
        vitrineExposed(vitrineCoatReflectance() * vitrineProbe(mirrored, clamp(vitrineSurface.clearcoatRoughness, 0.0, 1.0)));
}

vec3 vitrineUnderCoat(vec3 base) {
    return mix(base, vitrineCoatLight, vitrineCoatReflectance()) + vitrineCoatMirror;
}
