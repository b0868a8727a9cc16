// What the source uses of the language that Node 20 lacks.
import "core-js/actual/iterator/index.js";
import "core-js/actual/map/group-by.js";
import "core-js/actual/promise/with-resolvers.js";
import "core-js/actual/regexp/escape.js";
import "core-js/actual/url/parse.js";
import "core-js/actual/set/index.js";
import "core-js/actual/disposable-stack/index.js";
import "core-js/actual/async-disposable-stack/index.js";
import process from "node:process";
import { setFlagsFromString } from "node:v8";

// The engine of scripts needs this of WebAssembly, which later versions have by default.
if (process.versions.node.startsWith("20.")) setFlagsFromString("--experimental-wasm-extended-const");
