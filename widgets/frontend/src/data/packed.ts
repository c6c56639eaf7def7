/** JSON as it is, or gzipped and in base64. */
export async function unpack<T>(text: string): Promise<T> {
  if (text.startsWith("{")) return JSON.parse(text);
  const chars = atob(text);
  const bytes = new Uint8Array(chars.length);
  for (let i = 0; i < chars.length; i++) bytes[i] = chars.charCodeAt(i);
  return new Response(
    new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")),
  ).json();
}
