export interface Platform {
  name: string;
  /** Its names for Bun, for a wheel, and for npm. */
  bun: string;
  wheel: string;
  os: "linux" | "darwin" | "win32";
  cpu: "x64" | "arm64";
  libc?: "glibc" | "musl";
}

/** One platform's executable. */
export interface Build extends Platform {
  program: string;
  bytes: Uint8Array;
}

export const PLATFORMS: Platform[] = [
  { name: "linux-x64", bun: "bun-linux-x64", wheel: "manylinux_2_17_x86_64", os: "linux", cpu: "x64", libc: "glibc" },
  {
    name: "linux-x64-musl",
    bun: "bun-linux-x64-musl",
    wheel: "musllinux_1_2_x86_64",
    os: "linux",
    cpu: "x64",
    libc: "musl",
  },
  {
    name: "linux-arm64",
    bun: "bun-linux-aarch64",
    wheel: "manylinux_2_28_aarch64",
    os: "linux",
    cpu: "arm64",
    libc: "glibc",
  },
  {
    name: "linux-arm64-musl",
    bun: "bun-linux-aarch64-musl",
    wheel: "musllinux_1_2_aarch64",
    os: "linux",
    cpu: "arm64",
    libc: "musl",
  },
  { name: "macos-x64", bun: "bun-darwin-x64", wheel: "macosx_13_0_x86_64", os: "darwin", cpu: "x64" },
  { name: "macos-arm64", bun: "bun-darwin-aarch64", wheel: "macosx_13_0_arm64", os: "darwin", cpu: "arm64" },
  { name: "windows-x64", bun: "bun-windows-x64", wheel: "win_amd64", os: "win32", cpu: "x64" },
];
