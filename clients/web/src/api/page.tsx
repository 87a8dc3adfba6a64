import { type ComponentChildren, render } from "preact";
import { useState } from "preact/hooks";
import { settings } from "../settings.ts";
import { ask, KeyForm } from "./api-key.tsx";
import { Fields, Prose } from "./fields.tsx";
import { callsOf, type Description } from "./openapi.ts";
import { dealSamples, Trial } from "./trial.tsx";

function Reference({ description }: { description: Description }) {
  const [query, setQuery] = useState("");
  const { schemas } = description.components;
  const calls = callsOf(description);
  const shownAbove = calls.flatMap((call) => [call.request, call.response]);
  const messages = Object.keys(schemas).filter((name) => !shownAbove.includes(name));
  const links = (names: string[]) =>
    names
      .filter((name) => name.toLowerCase().includes(query.normalize("NFKC").trim().toLowerCase()))
      .map((name) => (
        <a key={name} href={`#${name}`}>
          {name}
        </a>
      ));
  return (
    <div class="reference">
      <nav aria-label="Contents">
        <input
          type="search"
          aria-label="Find a call or a message"
          placeholder="Find a call or a message"
          onInput={(event) => setQuery(event.currentTarget.value)}
        />
        <b>Calls</b>
        {links(calls.map((call) => call.name))}
        <b>Messages</b>
        {links(messages)}
      </nav>
      <main>
        <h1>
          API reference <small>{description.info.version}</small>
        </h1>
        <p>
          <Prose text={description.info.description} /> These are the REST routes; gRPC and Connect
          take the same messages. A call that fails answers with an <a href="#Error">Error</a>.
        </p>
        {calls.map((call) => (
          <section key={call.name} id={call.name} class="call">
            <div>
              <h2>{call.name}</h2>
              <p class="route">
                <b>{call.verb}</b> <code>{call.path}</code>
              </p>
              <p>
                <Prose text={call.description} />
              </p>
              <h3 id={call.request}>Request</h3>
              <Fields schema={schemas[call.request ?? ""]} />
              <h3 id={call.response}>Response</h3>
              <Fields schema={schemas[call.response ?? ""]} />
            </div>
            <Trial call={call} request={schemas[call.request ?? ""]} />
          </section>
        ))}
        <h2>Messages</h2>
        {messages.map((name) => (
          <section key={name} id={name} class="message">
            <h3>{name}</h3>
            <p>
              <Prose text={schemas[name]?.description} />
            </p>
            <Fields schema={schemas[name]} />
          </section>
        ))}
      </main>
    </div>
  );
}

function show(content: ComponentChildren): void {
  const page = (
    <>
      <header class="masthead">
        <a class="brand" href="./">
          <img src="icon.svg" alt="" width="26" height="26" />
          cardrules
        </a>
        <a href="./">Play</a>
        <a href="openapi.json">openapi.json</a>
      </header>
      {content}
    </>
  );
  render(page, document.getElementById("page") as HTMLElement);
  document.getElementById(location.hash.slice(1))?.scrollIntoView();
}

// The description is in English only, so the buttons around it are too.
settings.value = { ...settings.value, language: "en" };

async function load(): Promise<void> {
  const [loaded] = await Promise.allSettled([ask("openapi.json"), dealSamples()]);
  const response = loaded.status === "fulfilled" ? loaded.value : undefined;
  // A new function each time: with the same props, the form would not be drawn again to say why.
  if (response?.status === 401) return show(<KeyForm onKey={() => load()} />);
  const description: Description | undefined = response?.ok
    ? await response.json().catch(() => undefined)
    : undefined;
  show(
    description ? (
      <Reference description={description} />
    ) : (
      <p class="notice failure" role="alert">
        The API's description could not be loaded. Reload the page to try again.
      </p>
    ),
  );
}

await load();
