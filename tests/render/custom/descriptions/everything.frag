struct Properties {
    float gain;
    int count;
    bool lit;
    vec4 tint;
    vec2 shift;
    vec3 glow;
    vec4 edge;
};
uniform Properties properties;
uniform sampler2D map;

in vec2 texCoord;
out vec4 color;

void main() {
    vec3 stripes[8] = vec3[8](vec3(properties.gain), vec3(properties.count) / 10.0, vec3(properties.lit),
                              properties.tint.rgb / 2.0, properties.shift.xyy, properties.glow,
                              properties.edge.rgb * properties.edge.a, texture(map, texCoord).rgb);
    color = vec4(stripes[min(int(texCoord.x * 8.0), 7)], 1.0);
}
