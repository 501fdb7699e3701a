uniform sampler2D textures[SLOTS];

in vec2 uv;
flat in vec4 tint;
flat in uint slot;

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
    // Derivatives are undefined inside a branch.
    vec2 dx = dFdx(uv);
    vec2 dy = dFdy(uv);
    color = tint * ONE_OF_ALL(0);
#endif
}
