// What a user's effect can read. Positions go from 0 to 1 over the whole picture, from its bottom left.
in highp vec2 screenPosition;
uniform highp vec2 pictureSize;

// A large picture is drawn in tiles. What lies outside the present one comes from a smaller copy of the whole.
uniform highp vec4 vitrine_tile;
uniform highp sampler2D vitrine_color;
uniform highp sampler2D vitrine_depth;
uniform highp sampler2D vitrine_wholeColor;
uniform highp sampler2D vitrine_wholeDepth;
flat in highp vec4 vitrine_depthTerms;

highp vec4 vitrine_read(highp sampler2D tile, highp sampler2D whole, highp vec2 position) {
    position = clamp(position, 0.5 / pictureSize, 1.0 - 0.5 / pictureSize);
    highp vec2 inTile = (position - vitrine_tile.xy) / vitrine_tile.zw;
    if (inTile == clamp(inTile, 0.0, 1.0))
        return textureLod(tile, inTile, 0.0);
    return textureLod(whole, position, 0.0);
}

highp vec4 colorAt(highp vec2 position) {
    return vitrine_read(vitrine_color, vitrine_wholeColor, position);
}

highp float depthAt(highp vec2 position) {
    highp float stored = vitrine_read(vitrine_depth, vitrine_wholeDepth, position).r;
    highp vec2 inView = vitrine_depthTerms.xy * (2.0 * stored - 1.0) + vitrine_depthTerms.zw;
    return stored < 1.0 ? -inView.x / inView.y : 1e20;
}
