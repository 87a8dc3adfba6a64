// The parts of OpenAPI that the service's description uses.

export interface Schema {
  $ref?: string;
  type?: string | string[];
  format?: string;
  contentEncoding?: string;
  description?: string;
  enum?: (string | null)[];
  items?: Schema;
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  /** Sets of fields that exclude each other. */
  "x-at-most-one-of"?: string[][];
}

interface Body {
  content: Record<string, { schema: Schema }>;
}

export interface Description {
  info: { title: string; version: string; description: string };
  paths: Record<
    string,
    Record<
      string,
      {
        operationId: string;
        description: string;
        requestBody?: Body;
        responses: Record<string, Body>;
      }
    >
  >;
  components: { schemas: Record<string, Schema> };
}

export interface Call {
  name: string;
  verb: string;
  path: string;
  description: string;
  /** Names of schemas. */
  request: string | undefined;
  response: string | undefined;
}

export function nameOf(schema: Schema | undefined): string | undefined {
  return schema?.$ref?.split("/").at(-1);
}

export function callsOf({ paths }: Description): Call[] {
  const json = (body: Body | undefined) => nameOf(body?.content["application/json"]?.schema);
  return Object.entries(paths).flatMap(([path, operations]) =>
    Object.entries(operations).map(([verb, operation]) => ({
      name: operation.operationId,
      verb: verb.toUpperCase(),
      path,
      description: operation.description,
      request: json(operation.requestBody),
      response: json(operation.responses[200]),
    })),
  );
}
