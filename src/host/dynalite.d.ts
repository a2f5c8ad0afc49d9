declare module "dynalite" {
  import type { Server } from "node:http";

  export default function dynalite(options: { path?: string; createTableMs: number }): Server;
}

declare module "dynalite/db/index.js" {
  import type { Readable } from "node:stream";
  import type { Level } from "level";

  export interface Store {
    /** Every table, item and index entry, each under a prefix. */
    readonly db: Level<string, object> & {
      createValueStream(range: object): Readable;
      _put(key: string, value: string, options: object): Promise<void>;
      _del(key: string, options: object): Promise<void>;
    };
  }

  export interface Definition {
    readonly TableName: string;
    readonly TableStatus: string;
    readonly GlobalSecondaryIndexes?: readonly object[];
  }

  const storage: {
    create(options: { path?: string; createTableMs: number }): Store;
    createKey(item: object, table: Definition): string;
    getIndexActions(
      indexes: readonly object[],
      before: null,
      item: object,
      table: Definition,
    ): { puts: { index: string; key: string; item: object }[] };
  };
  export default storage;
}
