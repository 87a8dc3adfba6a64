let root = location.href;

/** The service's address, which may lie under a proxy's path. */
export function serviceUrl(path = ""): string {
  return new URL(`./${path}`, root).href;
}

/** For a page that no service serves, so that its curl commands name one that a reader can start. */
export function assumeLocalService(): void {
  root = "http://localhost:8080/";
}

/** For a POSIX shell, where nothing but the quote itself is special between single quotes. */
function quoted(text: string): string {
  return `'${text.replaceAll("'", "'\\''")}'`;
}

export function curl(path: string, body?: string): string {
  const command = `curl -s ${quoted(serviceUrl(path.slice(1)))}`;
  return body === undefined ? command : `${command} -d ${quoted(body)}`;
}
