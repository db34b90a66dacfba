/* What the runtime adds to SDL. */
#include <emscripten.h>

#include "SDL_internal.h"
#include "video/emscripten/SDL_emscriptenvideo.h"

/* SDL links to this and Pyodide lacks it. SDL sleeps only under Asyncify, which is off. */
void emscripten_sleep(unsigned ms) { (void)ms; }

/* What pygame asks in place of SDL_HasSSE2. A browser without SIMD can't load the module at all. */
SDL_bool Emscripten_HasSIMD(void) { return SDL_TRUE; }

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

/* Shows only the areas that changed, straight from the surface's memory. The variable brings back
   SDL's own path, which is the benchmarks' floor and the tests' reference. */
int Emscripten_UpdateWindowFramebuffer(SDL_VideoDevice *device, SDL_Window *window,
                                       const SDL_Rect *rects, int count)
{
    SDL_Surface *surface = ((SDL_WindowData *)window->driverdata)->surface;
    if (!surface || SDL_getenv("CLAREIRA_STOCK_FLIP")) {
        return Emscripten_UpdateWholeFramebuffer(device, window, rects, count);
    }
    /* An opaque canvas spares the browser a blend with the page. */
    EM_ASM({ (Module["SDL2"] ??= {}).ctx ??= Module["canvas"].getContext("2d", { alpha: false }); });
    SDL_Rect whole = { 0, 0, surface->w, surface->h };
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
