#!/usr/bin/env node
import "./standard.js";
import "../../src/main.ts";
