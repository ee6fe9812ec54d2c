// Thin-film interference: Belcour and Barla, "A Practical Extension to Microfacet Theory for the Modeling of Varying
// Iridescence" (2017), without polarisation, as KHR_materials_iridescence simplifies it.

#include "brdf.glsl"

// The eye's response to fringes of that optical path difference, in micrometres. The paper fits the Fourier transform
// of the CIE curves with four Gaussians: one each for X, Y and Z, and a second for X.
vec3 fringeColor(float pathDifference, vec3 shift) {
    const vec4 area = vec4(0.846590, 1.000222, 1.001122, 0.153868);
    const vec4 frequency = vec4(1.6810, 1.7953, 2.2084, 2.2399);
    const vec4 variance = vec4(4.3278e-3, 9.3046e-3, 6.6121e-3, 4.5282e-3);
    float phase = 2.0 * pi * pathDifference;
    vec4 lobes = area * cos(frequency * phase + shift.xyzx) * exp(-variance * phase * phase);
    vec3 xyz = vec3(lobes.x + lobes.w, lobes.yz);
    return vec3(dot(xyz, vec3(3.2404542, -1.5371385, -0.4985314)), dot(xyz, vec3(-0.9692660, 1.8760108, 0.0415560)),
                dot(xyz, vec3(0.0556434, -0.2040259, 1.0572252)));
}

// What a film in air reflects, over a base of reflectance `f0`. The thickness is in nanometres.
vec3 filmReflectance(float filmIor, float thickness, vec3 f0, float cosine) {
    float cosineInFilm = sqrt(max(1.0 - (1.0 - cosine * cosine) / squared(filmIor), 0.0));
    float top = mix(reflectanceOf(filmIor), 1.0, grazing(cosine));

    vec3 amplitude = sqrt(min(f0, 0.9999));
    vec3 relativeIor = (1.0 + amplitude) / ((1.0 - amplitude) * filmIor);
    vec3 bottomAmplitude = (relativeIor - 1.0) / (relativeIor + 1.0);
    vec3 bottom = fresnelSchlick(bottomAmplitude * bottomAmplitude, cosineInFilm);

    // Light turns half a wave more where it is reflected by a thinner medium.
    vec3 shift = pi * (1.0 + vec3(lessThan(relativeIor, vec3(1.0))));
    float pathDifference = 2e-3 * filmIor * thickness * cosineInFilm;
    vec3 roundTrip = clamp(top * bottom, 1e-5, 0.9999);
    vec3 fromBelow = squared(1.0 - top) * bottom / (1.0 - roundTrip);

    // The first two harmonics of Airy's sum.
    vec3 fringes = sqrt(roundTrip) * fringeColor(pathDifference, shift)
                   + roundTrip * fringeColor(2.0 * pathDifference, 2.0 * shift);
    return max(top + fromBelow + 2.0 * (fromBelow - (1.0 - top)) * fringes, 0.0);
}
