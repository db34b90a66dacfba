/* What the runtime adds to SDL. */
#include <emscripten.h>

#include "SDL_internal.h"
#include "video/emscripten/SDL_emscriptenvideo.h"

/* SDL links to this and Pyodide lacks it. SDL sleeps only under Asyncify, which is off. */
void emscripten_sleep(unsigned ms) { (void)ms; }

/* SDL's own function, renamed as it is compiled. It copies the whole window, whatever changed. */
int Emscripten_UpdateWholeFramebuffer(SDL_VideoDevice *device, SDL_Window *window,
                                      const SDL_Rect *rects, int count);

/* Makes pygame.display.update(rects) copy only those rectangles. flip() takes SDL's own path. */
int Emscripten_UpdateWindowFramebuffer(SDL_VideoDevice *device, SDL_Window *window,
                                       const SDL_Rect *rects, int count)
{
    SDL_Surface *surface = ((SDL_WindowData *)window->driverdata)->surface;
    double area = 0;
    for (int i = 0; i < count; i++) {
        area += (double)rects[i].w * rects[i].h;
    }
    if (surface && 2 * area < (double)surface->w * surface->h && EM_ASM_INT({
        var sdl = Module["SDL2"];
        var width = $0;
        /* SDL makes the canvas's ImageData on its first whole update at each size. */
        if (!sdl || !sdl.data32 || sdl.w !== width || sdl.h !== $1) return 0;
        var heap = HEAP32;
        var pixels = $2 >> 2;
        var image = sdl.data32;
        for (var rect = $3 >> 2; rect < ($3 >> 2) + 4 * $4; rect += 4) {
            var x = heap[rect];
            var y = heap[rect + 1];
            var w = heap[rect + 2];
            var h = heap[rect + 3];
            for (var row = y; row < y + h; row++) {
                var end = row * width + x + w;
                for (var i = end - w; i < end; i++) image[i] = heap[pixels + i] | 0xff000000;
            }
            if (w > 0 && h > 0) sdl.ctx.putImageData(sdl.image, 0, 0, x, y, w, h);
        }
        return 1;
    }, surface->w, surface->h, surface->pixels, rects, count)) {
        return 0;
    }
    return Emscripten_UpdateWholeFramebuffer(device, window, rects, count);
}
