uniform sampler2D textures[SLOTS];
uniform float alpha_threshold;

in vec2 uv;
#if IS_MESH
in vec4 tint;
#else
flat in vec4 tint;
#endif
flat in uint flags;

out vec4 color;

// Samplers can be indexed only by constants, so the slot is found by halving.
#define ONE_OF_1(first) textureGrad(textures[first], uv, dx, dy)
#define ONE_OF_2(first) (int(slot) < first + 1 ? ONE_OF_1(first) : ONE_OF_1(first + 1))
#define ONE_OF_4(first) (int(slot) < first + 2 ? ONE_OF_2(first) : ONE_OF_2(first + 2))
#define ONE_OF_8(first) (int(slot) < first + 4 ? ONE_OF_4(first) : ONE_OF_4(first + 4))
#define ONE_OF_16(first) (int(slot) < first + 8 ? ONE_OF_8(first) : ONE_OF_8(first + 8))

void main() {
#if SLOTS == 1
    color = tint * texture(textures[0], uv);
#else
    uint slot = flags & 255u;
    // Derivatives are undefined inside a branch.
    vec2 dx = dFdx(uv);
    vec2 dy = dFdy(uv);
    color = tint * ONE_OF_ALL(0);
#endif
    if ((flags & GREY) != 0u) color.rgb = vec3(dot(color.rgb, vec3(0.2126, 0.7152, 0.0722)));
#if IS_MESH
    float pixels_from_edge = (1.0 - abs(uv.x)) / max(fwidth(uv.x), 1e-6);
    if ((flags & FEATHERED) != 0u) color.a *= clamp(pixels_from_edge, 0.0, 1.0);
#endif
#if DISCARDS
    if (color.a < alpha_threshold) discard;
#endif
}
