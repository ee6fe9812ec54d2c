struct Properties {
    vec4 color;
    vec4 shadeTint;
    int bands;
    vec3 lightDirection;
    float highlight;
    vec4 outlineColor;
    float outlineWidth;
};
uniform Properties properties;
