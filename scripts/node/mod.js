import "./standard.js";
export * from "../../src/mod.ts";
