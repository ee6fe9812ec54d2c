// dFdy() as in OpenGL, whose rows run upwards.
float vitrineUpwards(float value) { return FRAMEBUFFER_Y_UP * dFdy(value); }
vec2 vitrineUpwards(vec2 value) { return FRAMEBUFFER_Y_UP * dFdy(value); }
vec3 vitrineUpwards(vec3 value) { return FRAMEBUFFER_Y_UP * dFdy(value); }
vec4 vitrineUpwards(vec4 value) { return FRAMEBUFFER_Y_UP * dFdy(value); }
