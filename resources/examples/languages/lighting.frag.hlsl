Texture2D albedo : register(t0);
SamplerState smoothly : register(s1);
cbuffer Scene : register(b2) { float3 toLight; };

struct Pixel {
    float3 normal : NORMAL;
    float2 uv : TEXCOORD0;
};

float4 Lit(Pixel pixel) : SV_Target
{
    float light = saturate(dot(normalize(pixel.normal), toLight));
    return albedo.Sample(smoothly, pixel.uv) * light;
}

float4 Unlit(Pixel pixel) : SV_Target
{
    return albedo.Sample(smoothly, pixel.uv);
}
