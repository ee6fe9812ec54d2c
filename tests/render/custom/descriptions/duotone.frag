struct Properties {
    vec4 dark;
    vec4 bright;
};
uniform Properties properties;

out vec4 color;

void main() {
    color = length(colorAt(screenPosition).rgb) > 0.5 ? properties.bright : properties.dark;
}
