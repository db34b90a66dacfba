/* Keeps the memory of window-sized surfaces for the next ones.

   Each change of screen or size frees one and makes another. Given back to malloc, its room is
   split by small things in between, and the next needs new memory, which is never given back. */
#include "SDL_internal.h"
#include "video/SDL_sysvideo.h"

/* The window's own surface, a backdrop, and a second one for the few screens that have it. */
#define KEPT 3

typedef struct {
    void *pixels;
    size_t room;
    SDL_bool is_lent;
} Block;

static Block blocks[KEPT];

/* SDL's own functions, renamed as they are compiled. */
void *SDL_AllocAnyPixels(size_t size);
void SDL_FreeAnyPixels(void *pixels);

static SDL_bool is_window_sized(size_t size)
{
    SDL_VideoDevice *device = SDL_GetVideoDevice();
    SDL_Window *window = device ? device->windows : NULL;
    return window && size == (size_t)4 * window->w * window->h;
}

static Block *largest_idle(void)
{
    Block *largest = NULL;
    for (Block *block = blocks; block < blocks + KEPT; block++) {
        if (!block->is_lent && (!largest || block->room > largest->room)) {
            largest = block;
        }
    }
    return largest;
}

void *SDL_SIMDAlloc(const size_t size)
{
    Block *block = is_window_sized(size) ? largest_idle() : NULL;
    if (!block) {
        return SDL_AllocAnyPixels(size);
    }
    if (block->room < size) {
        SDL_FreeAnyPixels(block->pixels);
        block->pixels = SDL_AllocAnyPixels(size);
        block->room = block->pixels ? size : 0;
    }
    block->is_lent = block->pixels != NULL;
    return block->pixels;
}

void SDL_SIMDFree(void *pixels)
{
    for (Block *block = blocks; block < blocks + KEPT; block++) {
        if (block->pixels == pixels) {
            block->is_lent = SDL_FALSE;
            return;
        }
    }
    SDL_FreeAnyPixels(pixels);
}
