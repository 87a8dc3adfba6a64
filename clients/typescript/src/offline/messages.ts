// What the app's thread and the worker say to each other.

export interface Progress {
  stage: "downloading" | "starting" | "ready";
  /** Bytes downloaded so far, of `total`. */
  loaded: number;
  total: number;
}

export interface Question {
  /** The call's name, such as `ApplyMove`. */
  call: string;
  json: string;
  acceptLanguage: string;
}

/** `code` is the gRPC status. Unless it is 0, `json` is the error as the REST port gives it. */
export interface Reply {
  code: number;
  json: string;
}

export type FromWorker = { progress: Progress } | { failure: string } | { reply: Reply };

/** What `manifest.json` says of a built folder. */
export interface Manifest {
  /** The size in bytes of each file that is packed with gzip, by its name when unpacked. */
  packed: Record<string, number>;
  /** Pyodide's lock file, with no packages: nothing can be loaded from elsewhere. */
  lock: object;
}

/** Not `.gz`, which some servers unpack on the way. */
export const PACKED_SUFFIX = ".pack";
