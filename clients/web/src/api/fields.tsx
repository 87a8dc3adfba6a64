import { nameOf, type Schema } from "./openapi.ts";

/** Text with `code` in backticks, as the description's comments have it. */
export function Prose({ text = "" }: { text?: string | undefined }) {
  return (
    <>
      {text
        .split("`")
        .map((piece, place) => (place % 2 ? <code key={place}>{piece}</code> : piece))}
    </>
  );
}

export function Fields({ schema }: { schema: Schema | undefined }) {
  const fields = Object.entries(schema?.properties ?? {});
  const exclusive = new Set(schema?.["x-at-most-one-of"]?.flat());
  if (fields.length === 0) return <p class="none">No fields.</p>;
  return (
    <dl class="fields">
      {fields.map(([name, field]) => (
        <div key={name}>
          <dt>
            <code>{name}</code>
            <span class="type">
              {exclusive.has(name) && "one of · "}
              <Type schema={field} />
            </span>
          </dt>
          <dd>
            <Prose text={field.description} />
            {(field.items ?? field).enum?.filter(Boolean).map((value) => (
              <code key={value} class="value">
                {value}
              </code>
            ))}
            {(field.items ?? field).properties && <Fields schema={field.items ?? field} />}
          </dd>
        </div>
      ))}
    </dl>
  );
}

function Type({ schema }: { schema: Schema }) {
  const name = nameOf(schema);
  if (name) return <a href={`#${name}`}>{name}</a>;
  if (schema.items) {
    return (
      <>
        list of <Type schema={schema.items} />
      </>
    );
  }
  if (typeof schema.additionalProperties === "object") return <>map of strings</>;
  const [type = "any"] = [schema.type].flat();
  return <>{schema.enum ? "enum" : (schema.contentEncoding ?? schema.format ?? type)}</>;
}
