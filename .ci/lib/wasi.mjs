// Runs a wasm32-wasip1 program: node wasi.mjs PROGRAM [ARGUMENT...]
import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { WASI } from "node:wasi";

const args = process.argv.slice(2);
const trace = process.env.FIXGEO_TRACE;
const wasi = new WASI({
  version: "preview1",
  args,
  env: trace ? { FIXGEO_TRACE: trace } : {},
  preopens: trace ? { [dirname(trace)]: dirname(trace) } : {},
  returnOnExit: true,
});

// Debian's C library lacks these two, which the test harness imports and never calls.
const noThreads = () => {
  throw new Error("wasm32-wasip1 has no threads");
};
const { instance } = await WebAssembly.instantiate(readFileSync(args[0]), {
  wasi_snapshot_preview1: wasi.wasiImport,
  env: { pthread_join: noThreads, pthread_detach: noThreads },
});
process.exitCode = wasi.start(instance);
