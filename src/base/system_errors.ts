import { Failure } from "./errors.ts";

const ANOTHER = "Give another path, or move it away";
const PERMISSION: Reason = ["permission is denied", "Check its owner and its permissions, or give another path"];
const FULL: Reason = ["the disk is full", "Free some space, or write somewhere else"];
const TOO_MANY: Reason = ["too many files are open", "Close some sessions, or raise the limit with ulimit -n"];

type Reason = [why: string, hint: string];

const REASONS: Record<string, Reason> = {
  ENOENT: ["it does not exist", "Check the path"],
  EISDIR: ["it is a folder", ANOTHER],
  ENOTDIR: ["a file stands where it needs a folder", ANOTHER],
  EEXIST: ["something of that name is in the way", ANOTHER],
  ENOTEMPTY: ["a folder of that name is in the way", ANOTHER],
  ELOOP: ["its links go round in a circle", ANOTHER],
  ENAMETOOLONG: ["the name is too long", "Give a shorter one"],
  EROFS: ["the disk is read-only", "Give another path"],
  EBUSY: ["another program is using it", "Close that program, or give another path"],
  EACCES: PERMISSION,
  EPERM: PERMISSION,
  ENOSPC: FULL,
  EDQUOT: FULL,
  EMFILE: TOO_MANY,
  ENFILE: TOO_MANY,
};

/** An error of the file system in a person's words. Undefined for any other. `doing` is such as "write the output". */
export function fileFailure(error: unknown, doing?: string): Failure | undefined {
  const { code = "", syscall = "", path, dest = path } = (error ?? {}) as NodeJS.ErrnoException & { dest?: string };
  if (!Object.hasOwn(REASONS, code) || /^(connect|listen|bind|kill)/.test(syscall)) return undefined;
  const [why, hint] = REASONS[code] as Reason;
  const what = doing ?? `use ${dest ? JSON.stringify(dest) : "a file"}`;
  return new Failure("EXECUTION_ERROR", { message: `Cannot ${what}: ${why} (${code})`, hint });
}
