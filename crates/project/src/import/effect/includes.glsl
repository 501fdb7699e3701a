// What effects may include by name. Only the names that games use are fixed.

CCProgram cc-global %{
uniform highp vec4 cc_time, cc_screenSize, cc_screenScale, cc_nativeSize, cc_cameraPos;
uniform highp mat4 cc_matView, cc_matViewInv, cc_matProj, cc_matProjInv, cc_matViewProj, cc_matViewProjInv;
}%

CCProgram cc-local %{
uniform highp mat4 cc_matWorld, cc_matWorldIT;
}%

CCProgram texture %{
#define CCTexture(picture, point, paint) { paint *= texture2D(picture, point); }
#define CCTextureRGB(picture, point, paint) { paint.rgb *= texture2D(picture, point).rgb; }
}%

CCProgram alpha-test %{
#if USE_ALPHA_TEST
uniform float alphaThreshold;
void ALPHA_TEST(float cover) { if (cover < alphaThreshold) discard; }
#else
void ALPHA_TEST(float cover) {}
#endif
void ALPHA_TEST(vec4 paint) { ALPHA_TEST(paint.a); }
}%

CCProgram output %{
vec4 CCFragOutput(vec4 paint) { return paint; }
}%
