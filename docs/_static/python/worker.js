// Loads Pyodide, NumPy and the package, and passes runs to python_cells/runner.py.
"use strict";

(() => {
  const network = self.fetch.bind(self);
  let ready;

  async function get(address, options) {
    const response = await network(address, options);
    if (!response.ok) throw new Error(`${address}: ${response.status}`);
    return response;
  }

  /** Starts the large downloads together, and reports how far they are. */
  function download(folder, sizes) {
    const total = Object.values(sizes).reduce((sum, size) => sum + size);
    let loaded = 0;
    async function one(name) {
      const count = new TransformStream({
        transform(chunk, stream) {
          loaded += chunk.length;
          postMessage({ kind: "progress", loaded, total });
          stream.enqueue(chunk);
        },
      });
      let body = (await get(folder + name)).body.pipeThrough(count);
      if (name.endsWith(".gzip")) body = body.pipeThrough(new DecompressionStream("gzip"));
      return new Response(body).arrayBuffer();
    }
    return Object.fromEntries(Object.keys(sizes).map((name) => [name, one(name)]));
  }

  async function startPyodide(folder, files) {
    // Pyodide has no option for files that are already on their way, so its requests get them.
    self.fetch = async (address, options) => {
      const name = String(address).slice(folder.length);
      const file = files[name] ?? files[`${name}.gzip`];
      if (!file) return network(address, options);
      return new Response(await file, { headers: { "Content-Type": "application/wasm" } });
    };
    const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(
      ["pyodide.js", "pyodide.asm.js"].map((name) => import(folder + name)),
    );
    return loadPyodide({ indexURL: folder, createPyodideModule });
  }

  /** Pyodide would wait for ever in a browser that cannot compile it. */
  async function requireSupport(wasm) {
    if (!WebAssembly.validate(await wasm)) throw new WebAssembly.CompileError();
  }

  async function load({ folder, sizes, own }) {
    const files = download(folder, sizes);
    // These two keep their names from one build to the next.
    const fresh = async (address) => (await get(address, { cache: "no-cache" })).arrayBuffer();
    const [pyodide, archives] = await Promise.all([
      startPyodide(folder, files),
      Promise.all([files["numpy.zip"], ...own.map(fresh)]),
      requireSupport(files["pyodide.asm.wasm.gzip"]),
      ...Object.values(files),
    ]);
    const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
    for (const archive of archives) pyodide.unpackArchive(archive, "zip", { extractDir });
    return pyodide.pyimport("python_cells.runner");
  }

  async function outcomeOf(request) {
    let runner;
    try {
      runner = await ready;
    } catch (error) {
      console.error(error);
      return error instanceof WebAssembly.CompileError ? "unsupported" : "not loaded";
    }
    try {
      return runner.run(request, (message) => postMessage(JSON.parse(message))) ? "done" : "failed";
    } catch (error) {
      console.error(error);
      return "crashed";
    }
  }

  self.onmessage = async ({ data }) => {
    if (data.load) ready = load(data.load);
    else postMessage({ outcome: await outcomeOf(data.run) });
  };
})();
