"""Compiling SDL, FreeType and pygame-ce into one WebAssembly side module."""

import os
import re
import shutil
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256
from pathlib import Path

from tools.runtime.interpreter import build_settings
from tools.runtime.sources import EMSCRIPTEN, PYTHON
from tools.runtime.wasm import optimise
from tools.shell import run, say

_ABI_FLAGS = ["-fwasm-exceptions", "-sSUPPORT_LONGJMP=wasm"]
# Hidden symbols are called directly, and not through a table that is filled as the page starts.
_COMPILE_FLAGS = ["-O2", "-fPIC", "-w", "-fvisibility=hidden", "-DDECLSPEC=", *_ABI_FLAGS]
_LINK_FLAGS = [
    "-sSIDE_MODULE=2",
    "-sEXPORTED_FUNCTIONS=_PyInit_base",
    "-Wl,-Bsymbolic",
    *_ABI_FLAGS,
]
# They need a GPU, numpy or a desktop. `pygame._sdl2` is left out too.
UNUSED_PYGAME_MODULES = ("_freetype", "_render", "newbuffer", "pixelcopy", "system")
_SDL_WITHOUT_UNUSED = "-DSDL_RENDER_DISABLED=1 -DSDL_HAVE_YUV=0"
# Emscripten turns SSE2 into WebAssembly's SIMD, which every browser that can start the page has.
_SIMD = "-msimd128 -msse2 -DSDL_HasSSE=Emscripten_HasSIMD -DSDL_HasSSE2=Emscripten_HasSIMD"
# The renamed functions are those that our own sources stand in front of.
_SDL_FLAGS = {
    "SDL_blit_A.c": "-DSDL_CalculateBlitA=SDL_CalculateScalarBlitA",
    "SDL_emscriptenframebuffer.c": (
        "-DEmscripten_UpdateWindowFramebuffer=Emscripten_UpdateWholeFramebuffer"
    ),
    "SDL_fillrect.c": _SIMD,
}
_SDL_FOLDERS = """. atomic audio audio/emscripten audio/dummy audio/disk cpuinfo dynapi events file
    haptic haptic/dummy hidapi joystick joystick/emscripten power power/emscripten render
    render/software sensor sensor/dummy stdlib thread thread/generic timer
    timer/unix video video/emscripten video/dummy video/yuv2rgb loadso/dlopen
    filesystem/emscripten locale locale/emscripten misc misc/emscripten"""
# TrueType fonts only.
_FREETYPE_UNITS = """base/ftsystem base/ftinit base/ftdebug base/ftbase base/ftbbox base/ftglyph
    base/ftbitmap base/ftstroke base/ftsynth base/ftmm base/ftgasp autofit/autofit
    truetype/truetype sfnt/sfnt smooth/smooth raster/raster gzip/ftgzip"""
_FREETYPE_MODULES = {
    "FT_Module_Class": "autofit_module sfnt_module",
    "FT_Driver_ClassRec": "tt_driver",
    "FT_Renderer_Class": "ft_smooth_renderer ft_raster1_renderer",
}
_LIBRARIES = ("SDL2-2*", "SDL2_image-*", "SDL2_mixer-*", "SDL2_ttf-*", "freetype-2*")
OWN_SOURCES = [Path(__file__).with_name(name) for name in ("blend.c", "glue.c")]

Job = tuple[Path, list[str]]


def compile_pygame(sources: Path, toolchain: Path, objects: Path, module: Path) -> None:
    """`objects` keeps each compiled file, so a changed recipe compiles only what it changes."""
    path = {"PATH": f"{toolchain / 'bin'}{os.pathsep}{os.environ['PATH']}"}
    objects.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=objects) as temporary:
        scratch = Path(temporary)
        _write_headers(scratch / "generated", toolchain, sources / "pyodide/python_stdlib.zip")
        jobs = _jobs(sources, toolchain, scratch / "generated")
        # Without this, the folders' names would be in the module, and no two builds would match.
        anonymous = [f"-ffile-prefix-map={folder}=." for folder in (sources, scratch)]

        def compile_one(job: Job) -> Path:
            source, flags = job[0], [*_COMPILE_FLAGS, *job[1]]
            recipe = " ".join(flags).replace(temporary, "").encode() + source.read_bytes()
            name = f"{source.parent.name}-{source.stem}-{sha256(recipe).hexdigest()[:12]}.o"
            if not (objects / name).exists():
                run("emcc", "-c", *flags, *anonymous, source, "-o", scratch / name, env=path)
                (scratch / name).replace(objects / name)
            return objects / name

        compiled = []
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            for target in pool.map(compile_one, jobs):
                compiled.append(target)
                if len(compiled) % 40 == 0:
                    say(f"  {len(compiled)} of {len(jobs)} files")
        # -O1: at -O2 Emscripten passes wasm-opt options that conda-forge's version lacks.
        linked = scratch / module.name
        run("emcc", "-O1", *_LINK_FLAGS, *sorted(compiled), "-o", linked, env=path)
        optimise(toolchain, linked, module, "--enable-simd", "-O2")


def _write_headers(include: Path, toolchain: Path, stdlib: Path) -> None:
    """The host's Python headers, with pyconfig.h rebuilt from Pyodide's own build settings."""
    shutil.copytree(toolchain / f"include/python{PYTHON}", include)
    values = build_settings(stdlib)
    names = set(re.findall(r"#\s*(?:define|undef) (\w+)", (include / "pyconfig.h").read_text()))
    lines = [f"#ifndef {n}\n#define {n} {values[n]}\n#endif\n" for n in names if values.get(n)]
    (include / "pyconfig.h").write_text("".join(sorted(lines)))
    for header in ("zlib.h", "zconf.h"):  # Pyodide's main module exports zlib itself.
        shutil.copy(toolchain / "include" / header, include)
    uses = [(kind, n) for kind, listed in _FREETYPE_MODULES.items() for n in listed.split()]
    (include / "modules.h").write_text("".join(f"FT_USE_MODULE({k},{n}_class)\n" for k, n in uses))


def _patched_pygame(original: Path, copy: Path) -> Path:
    shutil.copytree(original, copy)
    # pygame has SSE2 loops for blending and smooth scaling, which it turns off for Emscripten.
    for name in ("alphablit.c", "transform.c"):
        text = (copy / name).read_text("utf-8")
        (copy / name).write_text(text.replace("#if !defined(__EMSCRIPTEN__)", "#if 1"), "utf-8")
    # The linker then drops a module that nothing loads.
    unused = "|".join(UNUSED_PYGAME_MODULES)
    text = (copy / "base.c").read_text("utf-8")
    (copy / "base.c").write_text(re.sub(rf'load_submodule\(.*"({unused})"\);', "", text), "utf-8")
    return copy


def _jobs(sources: Path, toolchain: Path, generated: Path) -> list[Job]:
    sdl, image, mixer, ttf, freetype = (next(sources.glob(pattern)) for pattern in _LIBRARIES)
    pygame = _patched_pygame(sources / "pygame/src_c", generated.with_name("pygame_c"))
    folders = [sdl / "include", image, mixer / "include", ttf, freetype / "include", generated]
    jobs: list[Job] = []

    def add(files: list[Path], flags: str, *includes: Path) -> None:
        searched = [f"-I{folder}" for folder in (*folders, *includes)]
        jobs.extend((file, [*searched, *flags.split()]) for file in files)

    # First, since these take longest and would leave the other cores idle at the end.
    units = [
        pygame / f"{n}.c" for n in ("base", "bitmask", "rotozoom", "SDL_gfx/SDL_gfxPrimitives")
    ]
    version = run(sys.executable, "buildconfig/get_version.py", "--macros", cwd=sources / "pygame")
    add(units[:1], f"-DBUILD_STATIC=1 -DNO_SDL2 {version} {_SIMD}", pygame, pygame / "include")
    add(units[1:], f"-DBUILD_STATIC=1 {version}", pygame, pygame / "include")
    # It was written for a module of its own, and repeats two of the blitters' functions.
    twins = " ".join(f"-Dpg_{n}_at_runtime_but_uncompiled=unused_{n}" for n in ("sse2", "neon"))
    add([pygame / "simd_transform_sse2.c"], f"{version} {_SIMD} {twins}", pygame / "include")

    for file in (file for name in _SDL_FOLDERS.split() for file in sdl.glob(f"src/{name}/*.c")):
        add([file], f"{_SDL_WITHOUT_UNUSED} -fwrapv-pointer {_SDL_FLAGS.get(file.name, '')}")
    add(OWN_SOURCES, "-msimd128", sdl / "src")
    add([toolchain / f"lib/emscripten-{EMSCRIPTEN}/system/lib/html5/dom_pk_codes.c"], "")
    add(
        [file for file in image.glob("IMG*.c") if file.stem not in ("IMG_xxx", "IMG_WIC")],
        "-DLOAD_BMP -DLOAD_PNG -DUSE_STBIMAGE",
    )
    add(
        [*mixer.glob("src/*.c"), *mixer.glob("src/codecs/*.c")],
        "-DMUSIC_WAV",
        mixer / "src",
        mixer / "src/codecs",
    )
    add([ttf / "SDL_ttf.c"], "-DTTF_USE_HARFBUZZ=0")
    add(
        [freetype / f"src/{unit}.c" for unit in _FREETYPE_UNITS.split()],
        "-DFT2_BUILD_LIBRARY -DFT_CONFIG_MODULES_H=<modules.h> -DFT_CONFIG_OPTION_SYSTEM_ZLIB",
    )
    return jobs
