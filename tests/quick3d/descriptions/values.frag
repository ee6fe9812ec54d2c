struct Properties {
    float gain;
    int count;
    bool lit;
    sampler2D map;
    vec4 tint, paint, edge;
    vec2 shift;
};
uniform Properties properties;
uniform mat3 mapTransform;

in vec2 texCoord;
out vec4 color;

#define GREY(level) vec3(level)

void main() {
    vec3 map = texture(properties.map, (mapTransform * vec3(texCoord, 1.0)).xy).rgb;
    vec3 stripes[8] = vec3[8](GREY(properties.gain), GREY(float(properties.count) / 10.0), GREY(properties.lit),
                              properties.tint.rgb, properties.paint.rgb, vec3(properties.shift, 0.0),
                              properties.edge.rgb * properties.edge.a, map);
    color = vec4(stripes[int(texCoord.x * 7.99)], properties.tint.a);
}
