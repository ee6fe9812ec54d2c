struct Properties {
    vec3 tint;
};
uniform Properties properties;

out vec4 fragColor;

void main() {
    fragColor = vec4(properties.tint, 1.0);
}
