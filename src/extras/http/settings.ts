/** How the HTTP door is set up. */
export interface HttpSettings {
  port: number;
  host: string;
  /** The first key with no name is the owner's, who works in axle's own home. */
  keys: { name?: string; key: string }[];
  jwtSecret?: string;
  /** Names that the server goes by, besides those of this machine. */
  allowedHosts: string[];
  corsOrigins: string[];
  /** It serves one process to `axle console`: it logs nothing, counts as the shell, and leaves the process's sessions open. */
  guest?: boolean;
  bodyBytes: number;
  /** These two are for each key. */
  requestsPerSecond: number;
  sessions: number;
}
