/* What the runtime adds to SDL. */
#include <emscripten.h>

#include "SDL_internal.h"
#include "video/emscripten/SDL_emscriptenvideo.h"

/* SDL links to this and Pyodide lacks it. SDL sleeps only under Asyncify, which is off. */
void emscripten_sleep(unsigned ms) { (void)ms; }

/* SDL's own function, renamed as it is compiled. It copies the whole window, whatever changed. */
int Emscripten_UpdateWholeFramebuffer(SDL_VideoDevice *device, SDL_Window *window,
                                      const SDL_Rect *rects, int count);

/* A canvas reads as alpha the byte that the window's surface leaves unused. */
static void make_opaque(SDL_Surface *surface, SDL_Rect area)
{
    for (int y = area.y; y < area.y + area.h; y++) {
        Uint32 *row = (Uint32 *)surface->pixels + y * surface->w + area.x;
        for (int x = 0; x < area.w; x++) {
            row[x] |= 0xff000000;
        }
    }
}

/* Makes pygame.display.update(rects) show only those areas, straight from the surface's memory.
   flip(), which is one area of the whole window, takes SDL's own path. So does the first update,
   in which SDL opens the canvas, but not the flip in a later set_mode(): it would stall a resize. */
int Emscripten_UpdateWindowFramebuffer(SDL_VideoDevice *device, SDL_Window *window,
                                       const SDL_Rect *rects, int count)
{
    static SDL_Rect last;
    SDL_Surface *surface = ((SDL_WindowData *)window->driverdata)->surface;
    SDL_Rect whole = { 0, 0, surface ? surface->w : 0, surface ? surface->h : 0 };
    SDL_bool is_flip = count == 1 && SDL_RectEquals(rects, &whole) && SDL_RectEquals(&last, &whole);
    SDL_bool is_first = SDL_RectEmpty(&last);
    last = whole;
    if (!surface || is_first || is_flip) {
        return Emscripten_UpdateWholeFramebuffer(device, window, rects, count);
    }
    for (int i = 0; i < count; i++) {
        SDL_Rect area;
        if (SDL_IntersectRect(&rects[i], &whole, &area)) {
            make_opaque(surface, area);
            EM_ASM({
                var bytes = new Uint8ClampedArray(HEAPU8.buffer, $0, 4 * $1 * $2);
                Module["SDL2"].ctx.putImageData(new ImageData(bytes, $1, $2), 0, 0, $3, $4, $5, $6);
            }, surface->pixels, whole.w, whole.h, area.x, area.y, area.w, area.h);
        }
    }
    return 0;
}
