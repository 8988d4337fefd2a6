// The static site's worker: it loads Python, and hands each request to worker.py.

const realFetch = fetch.bind(self);

/** @param {WorkerMessage} message */
const tell = (message) => postMessage(message);

/** @param {RequestInfo | URL} address @param {(bytes: number) => void} [count] */
async function download(address, count) {
  const response = await realFetch(address);
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  const counter = new TransformStream({
    transform(chunk, stream) {
      count?.(chunk.length);
      stream.enqueue(chunk);
    },
  });
  return new Uint8Array(await new Response(response.body?.pipeThrough(counter)).arrayBuffer());
}

/**
 * Pyodide would fetch its large files in silence, and wait for ever for one that does not come.
 * So we fetch them first, and answer its requests from memory.
 * @param {Start} start
 */
async function loadPython({ runtime, files, bytes }) {
  let loaded = 0;
  /** @param {number} more */
  const count = (more) => {
    loaded += more;
    tell({ word: "loading", share: loaded / bytes });
  };
  const [{ loadPyodide }, wasm, archive, ...contents] = await Promise.all([
    import(`${runtime}pyodide.js`),
    import(`${runtime}pyodide.asm.js`),
    download("python.zip", count),
    ...files.map((name) => download(runtime + name, count)),
  ]);
  tell({ word: "starting" });
  // Only the .wasm file's type is looked at, and not every host knows it.
  const headers = { "content-type": "application/wasm" };
  self.fetch = async (address) =>
    new Response(contents[files.indexOf(String(address).slice(runtime.length))], { headers });
  const pyodide = await loadPyodide({ indexURL: runtime, createPyodideModule: wasm.default });
  self.fetch = realFetch;
  pyodide.unpackArchive(archive, "zip");
  return { disk: pyodide.FS, worker: pyodide.pyimport("apriori_trace.worker") };
}

/** @param {WorkerRequest} request @returns {Promise<Reply>} */
async function run({ number, wanted, body, file }) {
  const { disk, worker } = await python;
  if (body?.includes("what=export"))
    disk.writeFile("plotly/package_data/plotly.min.js", await download("plotly.js"));
  /** @param {string} text @param {number} share */
  const watch = (text, share) => tell({ word: "working", text, share });
  const reply = file
    ? worker.hold(file.name, new Uint8Array(file.content))
    : worker.ask(wanted, body, watch);
  const [status, content, name] = reply.toJs({ create_pyproxies: false });
  reply.destroy();
  return { number, status, content, name };
}

/** @type {ReturnType<typeof loadPython>} */
let python;

addEventListener("message", async (/** @type {MessageEvent<Start | WorkerRequest>} */ { data }) => {
  try {
    if ("runtime" in data) {
      python = loadPython(data);
      await python;
      tell({ word: "working" });
    } else tell({ word: "working", reply: await run(data) });
  } catch (error) {
    console.error(error);
    tell({ word: "failed" });
  }
});
