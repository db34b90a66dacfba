// Run by bytecode.py in Deno, after the page's python.js.
const python = await startPython({
  module: await WebAssembly.compile(Deno.readFileSync("python.wasm")),
  files: unbundle(Deno.readFileSync("files")),
  // Without columns in its line tables, bytecode is a sixth smaller.
  options: ["-X", "no_debug_ranges"],
});
const paths = Deno.readTextFileSync("paths.json");
const problem = python.imported("job", "compile_all")(paths);
if (problem) {
  console.error(problem);
  Deno.exit(1);
}
JSON.parse(paths).forEach((path, i) => {
  Deno.writeFileSync(`${i}.pyc`, python.runtime.FS.readFile(`/sources/${path}`));
});
