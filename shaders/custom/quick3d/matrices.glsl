// The material's own code sees OpenGL's clip space, whatever Qt draws with.

mat4 vitrineModel = MODEL_MATRIX;

mat4 vitrineToClip() {
    float shift = NEAR_CLIP_VALUE < 0.0 ? 0.0 : 0.5;
    return mat4(1, 0, 0, 0, 0, NDC_Y_UP, 0, 0, 0, 0, 1.0 - shift, 0, 0, 0, shift, 1);
}

mat4 vitrineFromClip() {
    float shift = NEAR_CLIP_VALUE < 0.0 ? 0.0 : 1.0;
    return mat4(1, 0, 0, 0, 0, NDC_Y_UP, 0, 0, 0, 0, 1.0 + shift, 0, 0, 0, -shift, 1);
}
