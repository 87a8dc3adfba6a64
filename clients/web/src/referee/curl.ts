/** The service's address, which may lie under a proxy's path. */
export function serviceUrl(path = ""): string {
  return new URL(`./${path}`, location.href).href;
}

/** For a POSIX shell, where nothing but the quote itself is special between single quotes. */
function quoted(text: string): string {
  return `'${text.replaceAll("'", "'\\''")}'`;
}

export function curl(path: string, body?: string): string {
  const command = `curl -s ${quoted(serviceUrl(path.slice(1)))}`;
  return body === undefined ? command : `${command} -d ${quoted(body)}`;
}
