/** Calls Garage's Admin API as a person would by hand. A body makes it a POST. */
export async function callAdmin(url: string, token: string, call: string, body?: unknown): Promise<any> {
  const response = await fetch(`${url}/v2/${call}`, {
    method: body === undefined ? 'GET' : 'POST',
    headers: { authorization: `Bearer ${token}`, connection: 'close' },
    body: body === undefined ? undefined : JSON.stringify(body),
    signal: AbortSignal.timeout(20_000),
  });
  if (!response.ok) throw new Error(`${call}: ${response.status} ${await response.text()}`);
  return response.json();
}
