// From linear light to display values, and back. The framegraph sets the uniforms for every stage.

const int ToneNeutral = 0;
const int ToneAces = 1;
const int ToneReinhard = 2;
const int ToneDisplay = 4;
const int ToneUncharted = 5;

#ifdef TONE_MAPPING
const int toneMapping = TONE_MAPPING;
#else
uniform int toneMapping;
#endif
uniform float exposureFactor;
uniform float displayGamma;

float largest(vec3 v) { return max(v.x, max(v.y, v.z)); }
float smallest(vec3 v) { return min(v.x, min(v.y, v.z)); }

// Khronos PBR Neutral: take off the 4% that dielectrics reflect, and above the knee compress and fade to white.
const float neutralKnee = 0.76;
const float neutralRoom = 1.0 - neutralKnee;

float neutralFade(float peak, float compressed) { return 1.0 - 1.0 / (0.15 * (peak - compressed) + 1.0); }

vec3 neutral(vec3 color)
{
    float darkest = min(smallest(color), 0.08);
    color -= darkest - 6.25 * darkest * darkest;
    float peak = max(largest(color), neutralKnee);
    float compressed = 1.0 - neutralRoom * neutralRoom / (peak + neutralRoom - neutralKnee);
    return mix(color * (compressed / peak), vec3(compressed), neutralFade(peak, compressed));
}

vec3 inverseNeutral(vec3 color)
{
    float compressed = max(largest(color), neutralKnee);
    float peak = neutralRoom * neutralRoom / (1.0 - compressed) - neutralRoom + neutralKnee;
    float fade = neutralFade(peak, compressed);
    color = max(color - fade * compressed, 0.0) / (1.0 - fade) * (peak / compressed);
    float darkest = min(smallest(color), 0.04);
    return color + sqrt(darkest / 6.25) - darkest;
}

// Narkowicz, "ACES Filmic Tone Mapping Curve", 2016.
vec3 aces(vec3 x) { return x * (2.51 * x + 0.03) / (x * (2.43 * x + 0.59) + 0.14); }

vec3 inverseAces(vec3 y)
{
    vec3 a = 2.51 - 2.43 * y;
    vec3 b = 0.03 - 0.59 * y;
    return (sqrt(b * b + 0.56 * a * y) - b) / (2.0 * a);
}

// Hable, "Filmic Tonemapping Operators", 2010, with his constants multiplied out, a gain of 2 and white at 11.2.
const float hableToe = 1.0 / 15.0;
const float hableWhite = 0.72512938;

vec3 uncharted(vec3 x)
{
    return ((x * (0.6 * x + 0.1) + 0.004) / (x * (0.6 * x + 1.0) + 0.06) - hableToe) / hableWhite;
}

vec3 inverseUncharted(vec3 y)
{
    y = y * hableWhite + hableToe;
    vec3 a = 0.6 * (1.0 - y);
    vec3 b = 0.1 - y;
    return (sqrt(b * b - 4.0 * a * (0.004 - 0.06 * y)) - b) / (2.0 * a);
}

vec3 toDisplay(vec3 light)
{
    if (toneMapping == ToneDisplay)
        return clamp(light, 0.0, 1.0);
    vec3 color = clamp(light, 0.0, 65504.0) * exposureFactor;
    if (toneMapping == ToneNeutral)
        color = neutral(color);
    else if (toneMapping == ToneAces)
        color = aces(color);
    else if (toneMapping == ToneReinhard)
        color /= 1.0 + color;
    else if (toneMapping == ToneUncharted)
        color = uncharted(color);
    return pow(clamp(color, 0.0, 1.0), vec3(1.0 / displayGamma));
}

// For light that may be drawn into a scene of display values, where nothing maps it later.
vec3 forScene(vec3 light)
{
    return toneMapping == ToneDisplay ? pow(neutral(light), vec3(1.0 / displayGamma)) : light;
}

// The light that comes out closest to a display value. ToneMapping.cpp does the same for the clear colour.
vec3 fromDisplay(vec3 display)
{
    if (toneMapping == ToneDisplay)
        return display;
    vec3 color = pow(display, vec3(displayGamma));
    vec3 belowWhite = min(color, 0.985);
    if (toneMapping == ToneNeutral)
        color = inverseNeutral(belowWhite);
    else if (toneMapping == ToneAces)
        color = inverseAces(belowWhite);
    else if (toneMapping == ToneReinhard)
        color = belowWhite / (1.0 - belowWhite);
    else if (toneMapping == ToneUncharted)
        color = inverseUncharted(color);
    return color / exposureFactor;
}
