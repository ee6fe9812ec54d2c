// Leaves what is brighter than a threshold.

uniform float threshold$;

void look$() {}

vec4 apply$(vec4 light) {
    return dot(light.rgb, vec3(0.2126, 0.7152, 0.0722)) > threshold$ * light.a ? light : vec4(0.0, 0.0, 0.0, light.a);
}
