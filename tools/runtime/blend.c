/* SDL's alpha blit, four pixels at a time. SDL has such a loop only for MMX and NEON. */
#include <wasm_simd128.h>

#include "SDL_internal.h"
#include "SDL_video.h"
#include "video/SDL_blit.h"

/* SDL's own chooser, renamed as it is compiled. */
SDL_BlitFunc SDL_CalculateScalarBlitA(SDL_Surface *surface);

/* Two pixels, with 16 bits to a channel. */
static inline v128_t mixed(v128_t source, v128_t target, v128_t opacity)
{
    v128_t alpha = wasm_i16x8_shuffle(source, source, 3, 3, 3, 3, 7, 7, 7, 7);
    alpha = wasm_u16x8_shr(wasm_i16x8_mul(alpha, opacity), 8);
    /* 255 counts as 256, so that an opaque pixel is copied exactly. */
    v128_t share = wasm_i16x8_sub(alpha, wasm_i16x8_eq(alpha, wasm_i16x8_splat(255)));
    v128_t rest = wasm_i16x8_sub(wasm_i16x8_splat(256), share);
    source = wasm_v128_or(source, wasm_i16x8_make(0, 0, 0, 255, 0, 0, 0, 255));
    v128_t sum = wasm_i16x8_add(wasm_i16x8_mul(source, share), wasm_i16x8_mul(target, rest));
    return wasm_u16x8_shr(sum, 8);
}

static inline v128_t over(v128_t source, v128_t target, v128_t opacity)
{
    v128_t low = mixed(wasm_u16x8_extend_low_u8x16(source), wasm_u16x8_extend_low_u8x16(target), opacity);
    v128_t high = mixed(wasm_u16x8_extend_high_u8x16(source), wasm_u16x8_extend_high_u8x16(target), opacity);
    return wasm_u8x16_narrow_i16x8(low, high);
}

static void blit_over(SDL_BlitInfo *info)
{
    const v128_t opacity = wasm_i16x8_splat(info->a + 1), alphas = wasm_i32x4_splat(0xff000000);
    const int width = info->dst_w;
    for (int y = 0; y < info->dst_h; y++) {
        const Uint32 *from = (const Uint32 *)(info->src + y * info->src_pitch);
        Uint32 *to = (Uint32 *)(info->dst + y * info->dst_pitch);
        int x = 0;
        for (; x + 4 <= width; x += 4) {
            v128_t source = wasm_v128_load(from + x);
            if (wasm_v128_any_true(wasm_v128_and(source, alphas))) {
                wasm_v128_store(to + x, over(source, wasm_v128_load(to + x), opacity));
            }
        }
        for (; x < width; x++) {
            v128_t pixel = over(wasm_v128_load32_zero(from + x), wasm_v128_load32_zero(to + x), opacity);
            to[x] = wasm_u32x4_extract_lane(pixel, 0);
        }
    }
}

SDL_BlitFunc SDL_CalculateBlitA(SDL_Surface *surface)
{
    const SDL_PixelFormat *from = surface->format, *to = surface->map->dst->format;
    const int flags = surface->map->info.flags & ~(SDL_COPY_RLE_MASK | SDL_COPY_MODULATE_ALPHA);
    const SDL_bool is_same_order = to->BytesPerPixel == 4 && from->Rmask == to->Rmask &&
                                   from->Gmask == to->Gmask && from->Bmask == to->Bmask;
    if (flags == SDL_COPY_BLEND && from->Amask == 0xff000000 && is_same_order) {
        return blit_over;
    }
    return SDL_CalculateScalarBlitA(surface);
}
